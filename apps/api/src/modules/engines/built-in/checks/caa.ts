import type { PassiveCheck, Rule } from "../check";
import { records } from "../evidence";
import { rfc } from "../references";

const MISSING: Rule = {
  id: "caa-missing",
  severity: "informational",
  weakness: "CWE-693",
  reference: rfc(8659, "3"),
  title: {
    en: "Any authority may issue certificates for the name",
    id: "Otoritas mana pun boleh menerbitkan sertifikat untuk nama ini",
  },
  description: {
    en: "No CAA record names the authorities that you use, so an attacker need only fool the least careful of them all.",
    id: "Tidak ada rekaman CAA yang menyebutkan otoritas pilihan Anda, sehingga penyerang cukup mengelabui otoritas yang paling lengah.",
  },
  remediation: {
    en: 'Publish a CAA record on the domain for each authority that you use, such as 0 issue "letsencrypt.org". Remember those of your CDN and your host.',
    id: 'Terbitkan rekaman CAA pada domain untuk tiap otoritas yang Anda pakai, misalnya 0 issue "letsencrypt.org". Sertakan juga otoritas yang dipakai CDN dan penyedia hosting Anda.',
  },
};

/** The name, then each of its parents short of the root. */
const lineageOf = (host: string) =>
  host.split(".").map((_, index, labels) => labels.slice(index).join("."));

export const caa: PassiveCheck<string> = {
  family: "caa",
  name: { en: "CAA", id: "CAA" },
  praise: {
    en: "Only chosen authorities may issue its certificates.",
    id: "Hanya otoritas terpilih yang boleh menerbitkan sertifikatnya.",
  },
  async *run(host, prober) {
    const lines: string[] = [];
    for (const name of lineageOf(host)) {
      const found = await prober.lookUp("caa", name);
      const properties = found
        .flatMap((record) => Object.entries(record))
        .filter(([tag]) => tag !== "critical" && tag !== "type")
        .map(([tag, value]) => `${tag.toLowerCase()} "${value}"`);
      if (properties.some((property) => property.startsWith("issue "))) return;
      lines.push(records(name, "CAA", properties));
      // The nearest set decides, even if it restricts nothing.
      if (found.length) break;
    }
    yield { rule: MISSING, evidence: lines.join("\n") };
  },
};
