import type { Check } from "../check";
import { findExposure, type Exposure } from "../exposure";
import { cwe } from "../references";
import type { Site } from "../site";

/** A branch, or a commit by its SHA-1 or SHA-256. */
const HEAD = /^(ref: refs\/\S+|[\da-f]{40}|[\da-f]{64})$/;

const REPOSITORY: Exposure = {
  proofIn: ({ text }) => HEAD.exec(text.trim())?.[0] ?? null,
  rule: {
    id: "git-exposed",
    severity: "high",
    weakness: "CWE-527",
    reference: cwe(527),
    title: {
      en: "The .git folder can be downloaded",
      id: "Folder .git dapat diunduh",
    },
    description: {
      en: "From it, common tools rebuild the source code and its whole history, with any password or key that was ever committed.",
      id: "Dari folder ini, alat yang umum tersedia dapat menyusun ulang kode sumber beserta seluruh riwayatnya, termasuk kata sandi atau kunci yang pernah di-commit.",
    },
    remediation: {
      en: "Deploy without the .git folder, and have the server refuse paths that begin with /.git. Replace every secret in the repository's history.",
      id: "Lakukan deploy tanpa folder .git, dan atur server agar menolak path berawalan /.git. Ganti semua rahasia yang ada dalam riwayat repositori.",
    },
  },
};

export const gitFolder: Check<Site> = {
  family: "git-folder",
  name: { en: "Exposed .git", id: "Folder .git terbuka" },
  run: (site, prober) => findExposure(site, prober, REPOSITORY, "/.git/HEAD"),
};
