import type { PassiveCheck, Rule } from "../check";
import { registrableDomain } from "../domains";
import { records } from "../evidence";
import type { Prober } from "../prober";
import { rfc } from "../references";

/** The first term that matches every sender ends the record. */
const EVERYONE = /^([+?~-]?)(all|ip[46]:[\d.:]+\/0)$/i;

const MISSING: Rule = {
  id: "spf-missing",
  severity: "low",
  weakness: "CWE-290",
  reference: rfc(7208, "3"),
  title: { en: "There is no SPF record", id: "Tidak ada rekaman SPF" },
  description: {
    en: "The domain does not say which servers may send its mail, so receivers have less with which to tell a forgery.",
    id: "Domain tidak menyatakan server mana yang boleh mengirim emailnya, sehingga penerima lebih sulit mengenali email palsu.",
  },
  remediation: {
    en: "Publish one TXT record that begins with v=spf1, lists your senders, and ends in -all or ~all. If the domain sends no mail: v=spf1 -all",
    id: "Terbitkan satu rekaman TXT yang diawali v=spf1, memuat daftar pengirim Anda, dan diakhiri -all atau ~all. Jika domain tidak mengirim email: v=spf1 -all",
  },
};

const SEVERAL: Rule = {
  ...MISSING,
  id: "spf-several",
  reference: rfc(7208, "4.5"),
  title: {
    en: "There is more than one SPF record",
    id: "Ada lebih dari satu rekaman SPF",
  },
  description: {
    en: "Receivers treat that as an error and apply none of them, so real mail fails SPF as forged mail does.",
    id: "Penerima menganggapnya sebagai kesalahan dan tidak menerapkan satu pun, sehingga email asli gagal SPF seperti email palsu.",
  },
  remediation: {
    en: "Merge them into one record, with an include: for each provider.",
    id: "Gabungkan menjadi satu rekaman, dengan satu include: untuk tiap penyedia.",
  },
};

const OPEN: Rule = {
  ...MISSING,
  id: "spf-allows-all",
  severity: "medium",
  reference: rfc(7208, "5.1"),
  title: {
    en: "SPF lets anyone send as the domain",
    id: "SPF mengizinkan siapa pun mengirim atas nama domain",
  },
  description: {
    en: "The record approves every server on the internet. Forged mail passes SPF, and with it DMARC, which is worse than having no record.",
    id: "Rekaman ini menyetujui semua server di internet. Email palsu lolos SPF, dan karenanya lolos DMARC. Ini lebih buruk daripada tanpa rekaman.",
  },
  remediation: {
    en: "List the servers that really send your mail, and end the record in -all or ~all.",
    id: "Cantumkan server yang benar-benar mengirim email Anda, dan akhiri rekaman dengan -all atau ~all.",
  },
};

export const spfRecords = async (prober: Prober, name: string) =>
  (await prober.lookUp("txt", name)).filter((text) =>
    /^v=spf1( |$)/i.test(text),
  );

/** A host such as `www`, with no mail of its own, is judged by its domain. */
async function recordsFor(prober: Prober, host: string) {
  const own = await spfRecords(prober, host);
  const domain = registrableDomain(host);
  if (own.length || host === domain || (await prober.lookUp("mx", host)).length)
    return { name: host, found: own };
  return { name: domain, found: await spfRecords(prober, domain) };
}

function allowsEveryone(record: string): boolean {
  const last = record.split(" ").find((term) => EVERYONE.test(term));
  return !!last && !/^[?~-]/.test(last);
}

export const spf: PassiveCheck<string> = {
  family: "spf",
  name: { en: "SPF", id: "SPF" },
  praise: {
    en: "The domain says which servers may send its mail.",
    id: "Domain menyatakan server mana yang boleh mengirim emailnya.",
  },
  async *run(host, prober) {
    const { name, found } = await recordsFor(prober, host);
    const evidence = records(name, "TXT", found.toSorted());
    if (!found.length) yield { rule: MISSING, evidence };
    if (found.length > 1) yield { rule: SEVERAL, evidence };
    if (found.some(allowsEveryone)) yield { rule: OPEN, evidence };
  },
};
