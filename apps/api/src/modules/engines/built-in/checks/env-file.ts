import type { Check } from "../check";
import { findExposure, type Exposure } from "../exposure";
import { cwe } from "../references";
import type { Site } from "../site";

const MAX_NAMES = 30;
const COMMENT = /^[ \t]*#.*/gm;
/**
 * It takes a quoted value whole, and no name in mixed case, so that a line of
 * a key in Base64 is not stored as a name.
 */
const ASSIGNMENT =
  /^[ \t]*(?:export[ \t]+)?([A-Z_][A-Z\d_]*|[a-z][a-z\d_]*)[ \t]*=(?!=)[ \t]*(?:"[^"]*"|'[^']*'|.*)/gm;

function variablesIn(text: string): string | null {
  const settings = text.replace(COMMENT, "").trim();
  if (!/^(export[ \t]+)?[\w.-]+[ \t]*=/.test(settings)) return null;
  const lines = [...settings.matchAll(ASSIGNMENT)].map(
    ([, name]) => `${name}=…`,
  );
  return lines.slice(0, MAX_NAMES).join("\n") || null;
}

const SETTINGS: Exposure = {
  proofIn: ({ text }) => variablesIn(text),
  rule: {
    id: "env-exposed",
    severity: "critical",
    weakness: "CWE-538",
    reference: cwe(538),
    title: {
      en: "The .env file can be downloaded",
      id: "Berkas .env dapat diunduh",
    },
    description: {
      en: "This file usually holds database passwords and API keys, and bots ask every site for it. Assume that it has been read. Only the variables' names are kept here.",
      id: "Berkas ini biasanya berisi kata sandi basis data dan kunci API, dan bot memintanya ke setiap situs. Anggaplah isinya sudah terbaca. Di sini hanya nama variabelnya yang disimpan.",
    },
    remediation: {
      en: "Move the file out of the folder that is served. Then replace every secret in it, and look in the access log for who fetched it.",
      id: "Pindahkan berkas dari folder yang dilayani server. Lalu ganti semua rahasia di dalamnya, dan periksa log akses untuk mengetahui siapa yang mengambilnya.",
    },
  },
};

export const envFile: Check<Site> = {
  family: "env-file",
  name: { en: "Exposed .env", id: "Berkas .env terbuka" },
  run: (site, prober) => findExposure(site, prober, SETTINGS, "/.env"),
};
