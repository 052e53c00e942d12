import type { PassiveCheck, Rule } from "../check";
import { registrableDomain } from "../domains";
import { records } from "../evidence";
import type { Prober } from "../prober";
import { rfc } from "../references";
import { splitPair } from "../split-pair";

const VERSION = /^[vV]\s*=\s*DMARC1\s*(;|$)/;

const MISSING: Rule = {
  id: "dmarc-missing",
  severity: "medium",
  weakness: "CWE-290",
  reference: rfc(7489, "6.6.3"),
  title: { en: "There is no DMARC policy", id: "Tidak ada kebijakan DMARC" },
  description: {
    en: "Receivers are not told to stop mail that only claims to be from this domain, so anyone can put it in the From line of a phishing message.",
    id: "Penerima tidak diminta menahan email yang hanya mengaku berasal dari domain ini, sehingga siapa pun dapat memakainya sebagai pengirim email phishing.",
  },
  remediation: {
    en: "Publish one TXT record at _dmarc under the domain. Begin with v=DMARC1; p=none and a rua address for reports, and move to p=reject once your own mail passes.",
    id: "Terbitkan satu rekaman TXT pada _dmarc di bawah domain. Mulailah dengan v=DMARC1; p=none dan alamat rua untuk laporan, lalu beralih ke p=reject setelah email Anda sendiri lolos.",
  },
};

const SEVERAL: Rule = {
  ...MISSING,
  id: "dmarc-several",
  title: {
    en: "There is more than one DMARC record",
    id: "Ada lebih dari satu rekaman DMARC",
  },
  description: {
    en: "Receivers that find several apply none, so the domain is as open to forgery as with no policy.",
    id: "Penerima yang menemukan beberapa rekaman tidak menerapkan satu pun, sehingga domain sama mudahnya dipalsukan seperti tanpa kebijakan.",
  },
  remediation: {
    en: "Keep one record. It can hold several rua addresses, separated by commas.",
    id: "Sisakan satu rekaman. Satu rekaman dapat memuat beberapa alamat rua, dipisahkan koma.",
  },
};

const NOT_ENFORCED: Rule = {
  ...MISSING,
  id: "dmarc-not-enforced",
  severity: "low",
  reference: rfc(7489, "6.3"),
  title: {
    en: "The DMARC policy stops no mail",
    id: "Kebijakan DMARC tidak menahan email apa pun",
  },
  description: {
    en: "The policy only watches. Receivers may report forged mail, but are not asked to hold it back.",
    id: "Kebijakan ini hanya memantau. Penerima dapat melaporkan email palsu, tetapi tidak diminta menahannya.",
  },
  remediation: {
    en: "Once the reports show that your own mail passes, set p=quarantine and then p=reject. Leave no sp=none or pct=0 behind.",
    id: "Setelah laporan menunjukkan email Anda sendiri lolos, ubah menjadi p=quarantine lalu p=reject. Jangan sisakan sp=none atau pct=0.",
  },
};

async function recordsAt(prober: Prober, domain: string) {
  const name = `_dmarc.${domain}`;
  const texts = await prober.lookUp("txt", name);
  return { name, found: texts.filter((text) => VERSION.test(text)) };
}

function isEnforced(record: string, isInherited: boolean): boolean {
  const tags = new Map(record.toLowerCase().split(";").map(splitPair));
  const policy = (isInherited && tags.get("sp")) || tags.get("p");
  // Mail outside the percentage gets the next milder policy.
  return (
    policy === "reject" || (policy === "quarantine" && tags.get("pct") !== "0")
  );
}

export const dmarc: PassiveCheck<string> = {
  family: "dmarc",
  name: { en: "DMARC", id: "DMARC" },
  praise: {
    en: "Receivers are told to stop mail that forges the domain.",
    id: "Penerima diminta menahan email yang memalsukan domain ini.",
  },
  async *run(host, prober) {
    const domain = registrableDomain(host);
    const own = await recordsAt(prober, host);
    const isInherited = !own.found.length && domain !== host;
    const { name, found } = isInherited ? await recordsAt(prober, domain) : own;
    const evidence = records(name, "TXT", found.toSorted());
    const [record] = found;
    if (!record) yield { rule: MISSING, evidence };
    else if (found.length > 1) yield { rule: SEVERAL, evidence };
    else if (!isEnforced(record, isInherited))
      yield { rule: NOT_ENFORCED, evidence };
  },
};
