import type { EntityType } from "../entity";

/** `any` heads a column without saying what it holds. */
export type Label = EntityType | "any";

export const typeOf = (label?: Label) => (label === "any" ? undefined : label);

const NAMES: Record<Label, string> = {
  host: "host|host ?name|computer|device|endpoint|nama host|komputer|perangkat",
  user: "user|user ?name|account|pengguna|nama pengguna|akun",
  ip: "(?:(?:src|dst|source|destination|alamat) )?ip(?:v[46])?(?: address| src| dst)?",
  domain: "(?:nama )?domain(?: name)?|fqdn",
  url: "ur[li]|link|tautan",
  hash: "(?:file ?)?hash(?: berkas)?|(?:file ?hash )?(?:md5|sha ?\\d{1,3})",
  email: "(?:alamat )?e ?mail(?: address)?|surel",
  any: "(?:indicator )?type|value|indicator|ioc|entity|jenis|tipe|nilai|indikator|entitas",
};

const PATTERNS = Object.entries(NAMES).map(
  ([label, names]) =>
    [label as Label, new RegExp(`^(?:${names})(?:e?s)?:?$`, "i")] as const,
);

/** What a column's heading, or the word before a value, says of its type. */
export function readLabel(text: string): Label | undefined {
  if (text.length < 2 || text.length > 30) return undefined;
  const words = text.trim().replace(/[\s_-]+/g, " ");
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}
