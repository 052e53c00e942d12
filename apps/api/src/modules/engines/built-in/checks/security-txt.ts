import { redirectOf } from "../../../../platform/outbound/http";
import { requireAnswer } from "../blocked";
import { Inconclusive, type Check, type Rule } from "../check";
import { ABSENT, exchange } from "../evidence";
import type { Prober, Reply } from "../prober";
import { rfc } from "../references";
import { hasPage, type Site } from "../site";
import { ledAway } from "../unavailable";
import { visit } from "../visit";

const PATH = "/.well-known/security.txt";
const FIELD =
  /^(contact|expires|policy|canonical|encryption|acknowledgments|hiring|preferred-languages):(.*)/gim;
const URI = /^(mailto:|tel:|https:\/\/)\S/i;

const MISSING: Rule = {
  id: "security-txt-missing",
  severity: "informational",
  weakness: "CWE-693",
  reference: rfc(9116, "3"),
  title: { en: "There is no security.txt", id: "Tidak ada security.txt" },
  description: {
    en: "Someone who finds a flaw has no stated way to report it, so the report may reach the wrong person, or nobody.",
    id: "Orang yang menemukan celah tidak tahu ke mana harus melapor, sehingga laporannya bisa salah alamat atau tidak sampai sama sekali.",
  },
  remediation: {
    en: `Publish ${PATH} as plain text, with a Contact line and an Expires line.`,
    id: `Terbitkan ${PATH} sebagai teks biasa, dengan baris Contact dan baris Expires.`,
  },
};

const NO_CONTACT: Rule = {
  ...MISSING,
  id: "security-txt-no-contact",
  reference: rfc(9116, "2.5.3"),
  title: {
    en: "security.txt gives no valid contact",
    id: "security.txt tidak memuat kontak yang sah",
  },
  remediation: {
    en: "Add a Contact line whose address begins with mailto:, https:// or tel:.",
    id: "Tambahkan baris Contact dengan alamat berawalan mailto:, https://, atau tel:.",
  },
};

const EXPIRED: Rule = {
  ...MISSING,
  id: "security-txt-expired",
  reference: rfc(9116, "2.5.5"),
  title: {
    en: "security.txt has expired, or gives no expiry",
    id: "security.txt kedaluwarsa atau tanpa masa berlaku",
  },
  description: {
    en: "Without an Expires date in the future, researchers are to treat the file as stale and not rely on its contacts.",
    id: "Tanpa tanggal Expires yang masih berlaku, peneliti akan menganggap berkas ini usang dan tidak mengandalkan kontak di dalamnya.",
  },
  remediation: {
    en: "Check that the contacts still work, and set Expires to less than a year ahead, written as YYYY-MM-DDT00:00:00Z.",
    id: "Pastikan kontaknya masih aktif, lalu isi Expires dengan tanggal kurang dari setahun ke depan, dalam format YYYY-MM-DDT00:00:00Z.",
  },
};

async function fetchFile(site: Site, prober: Prober): Promise<Reply> {
  const { replies, failure } = await visit(prober, new URL(PATH, site.url));
  const last = replies.at(-1);
  if (failure || !last) throw failure;
  const next = redirectOf(last);
  if (next) throw new Inconclusive(ledAway(last.url, next));
  return requireAnswer(prober, last);
}

export const securityTxt: Check<Site> = {
  family: "security-txt",
  name: { en: "security.txt", id: "security.txt" },
  appliesTo: hasPage,
  async *run(site, prober) {
    const reply = await fetchFile(site, prober);
    const isFile = reply.status === 200 && !/^\s*</.test(reply.text);
    const fields = isFile ? [...reply.text.matchAll(FIELD)] : [];
    const valuesOf = (wanted: string) =>
      fields
        .filter(([, name]) => name?.toLowerCase() === wanted.toLowerCase())
        .map(([, , value = ""]) => value.trim());
    const issue = (rule: Rule, field: string) => {
      const line = `${field}: ${valuesOf(field).join(", ") || ABSENT}`;
      return { rule, path: PATH, evidence: exchange(reply, line) };
    };

    if (!fields.length) return yield issue(MISSING, "Contact");
    if (!valuesOf("Contact").some((value) => URI.test(value)))
      yield issue(NO_CONTACT, "Contact");
    const [expires = ""] = valuesOf("Expires");
    const isCurrent = Date.parse(expires) > prober.now().getTime();
    if (!isCurrent) yield issue(EXPIRED, "Expires");
  },
};
