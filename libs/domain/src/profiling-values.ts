import type { Localized } from "./language";
import {
  isAddressKind,
  PROFILING_LIMITS as LIMITS,
  type ProfilingKind,
} from "./profiling";
import { maskUrlPasswords, splitAccount } from "./profiling-secrets";
import { readIpRange } from "./scope-matching/ip-range";
import { readTarget, SCHEME } from "./scope-matching/target";

export interface EntryValue {
  /** From 1, counting blank lines. */
  line: number;
  value: string;
  /** Whole, if it was typed after a leaked account. */
  secret?: string;
}

type Reading =
  | { values: EntryValue[]; problem?: undefined }
  | { values?: undefined; problem: Localized };

/** Reads one value a line. A problem names its line and never quotes it, since it may hold a secret. */
export function readEntryValues(kind: ProfilingKind, text: string): Reading {
  const pieces = text
    .split(/\r\n?|\n/)
    .flatMap((row, index) =>
      (isAddressKind(kind) ? row.split(/[\s,;]/) : [row.trim()])
        .filter(Boolean)
        .map((typed) => ({ typed, line: index + 1 })),
    );
  if (!pieces.length) return { problem: NONE };
  if (pieces.length > LIMITS.atOnce) return { problem: TOO_MANY };

  const values: EntryValue[] = [];
  for (const { typed, line } of pieces) {
    const { value, secret } = READERS[kind](typed);
    if (!value) return { problem: atLine(line, EXPECTED[kind] ?? NONE) };
    if (value.length > LIMITS.value) return { problem: atLine(line, TOO_LONG) };
    values.push({ line, value, ...(secret && { secret }) });
  }
  return { values };
}

const READERS: Record<
  ProfilingKind,
  (typed: string) => { value?: string; secret?: string }
> = {
  domain: (typed) => ({ value: readDomain(refanged(typed)) }),
  host: (typed) => ({ value: readHost(refanged(typed)) }),
  technology: readWords,
  document: readWords,
  leaked_account(typed) {
    const { account, secret } = splitAccount(typed);
    const isAddress = SCHEME.test(typed) || account.includes("/");
    return isAddress ? {} : { value: account, secret };
  },
};

function readWords(typed: string) {
  return { value: maskUrlPasswords(typed.replace(/\s+/g, " ")) };
}

/** Reports write `hxxps://toko[.]example` so that nobody follows it. */
function refanged(typed: string): string {
  return typed.replaceAll("[.]", ".").replace(/^hxxp/i, "http");
}

function readDomain(typed: string): string | undefined {
  const wildcard = typed.startsWith("*.") ? "*." : "";
  const place = placeOf(typed.slice(wildcard.length));
  return place && !place.isIp ? wildcard + place.name : undefined;
}

function readHost(typed: string): string | undefined {
  const isBlock = /^[\da-f.:]+\/\d+$/i.test(typed);
  if (isBlock) return readIpRange(typed) && typed.toLowerCase();
  const place = placeOf(typed);
  if (!place) return undefined;
  const { name, port } = place;
  const isWeb = port === 80 || port === 443;
  return isWeb ? name.replace(/[[\]]/g, "") : `${name}:${port}`;
}

function placeOf(typed: string) {
  const isMailbox = !SCHEME.test(typed) && typed.includes("@");
  const target = isMailbox ? undefined : readTarget(typed);
  if (!target) return undefined;
  const { labels, ip, port } = target;
  const isName = labels.length > 1 && labels.every((l) => /^[\w-]+$/.test(l));
  return ip || isName
    ? { name: labels.join("."), isIp: !!ip, port }
    : undefined;
}

const atLine = (line: number, { en, id }: Localized) => ({
  en: `Line ${line}: ${en}`,
  id: `Baris ${line}: ${id}`,
});

const NONE = { en: "Enter a value.", id: "Isi sedikitnya satu nilai." };

const TOO_MANY = {
  en: `At most ${LIMITS.atOnce} values at once.`,
  id: `Maksimal ${LIMITS.atOnce} nilai sekaligus.`,
};

const TOO_LONG = {
  en: `At most ${LIMITS.value} characters.`,
  id: `Maksimal ${LIMITS.value} karakter.`,
};

const EXPECTED: Partial<Record<ProfilingKind, Localized>> = {
  domain: {
    en: "Give a domain, such as toko.example or *.toko.example.",
    id: "Isi dengan domain, misalnya toko.example atau *.toko.example.",
  },
  host: {
    en: "Give a host name, an IP address or a block such as 192.0.2.0/28.",
    id: "Isi dengan nama host, alamat IP, atau blok seperti 192.0.2.0/28.",
  },
  leaked_account: {
    en: "Start with the account, as in name:password. A site's address belongs in the source.",
    id: "Awali dengan akun, misalnya nama:sandi. Alamat situs ditulis di kolom sumber.",
  },
};
