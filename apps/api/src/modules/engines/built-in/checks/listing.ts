import type { Check } from "../check";
import { findExposure, type Exposure } from "../exposure";
import { headOf } from "../page-head";
import { cwe } from "../references";
import type { Site } from "../site";

/** Fixed, so that each scan looks where the last one did. */
const FOLDERS = [
  "/",
  "/uploads/",
  "/files/",
  "/backup/",
  "/images/",
  "/assets/",
];
/** Apache and nginx; Python and Tomcat; Express. */
const TITLE = /^(index of|directory listing for|listing directory) \[?\//i;
const IIS = /<\/H1><hr>\s*<pre>/;

const LISTING: Exposure = {
  proofIn(reply) {
    const { title } = headOf(reply);
    const isIis = title.includes(" - /") && IIS.test(reply.text);
    return TITLE.test(title) || isIis ? `<title>${title}</title>` : null;
  },
  rule: {
    id: "directory-listing",
    severity: "medium",
    weakness: "CWE-548",
    reference: cwe(548),
    title: {
      en: "A folder lists its files",
      id: "Isi folder dapat dilihat siapa saja",
    },
    description: {
      en: "Anyone can browse this folder and find what nothing links to, such as backups and other people's uploads.",
      id: "Siapa pun dapat menelusuri folder ini dan menemukan berkas yang tidak ditautkan dari mana pun, seperti cadangan dan unggahan orang lain.",
    },
    remediation: {
      en: "Turn listings off: autoindex off in nginx, Options -Indexes in Apache. Then remove what should not be public, since its address may be known.",
      id: "Matikan daftar isi folder: autoindex off di nginx, Options -Indexes di Apache. Lalu singkirkan berkas yang tidak boleh publik, karena alamatnya mungkin sudah diketahui.",
    },
  },
};

export const listing: Check<Site> = {
  family: "listing",
  name: { en: "Directory listing", id: "Daftar isi folder" },
  async *run(site, prober) {
    for (const folder of FOLDERS)
      yield* findExposure(site, prober, LISTING, folder);
  },
};
