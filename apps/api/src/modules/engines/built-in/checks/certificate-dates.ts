import { DAY } from "../../../../platform/time";
import { datesOf, describe } from "../certificate";
import type { PassiveCheck, Rule } from "../check";
import { rfc } from "../references";
import { handshakeOf, isSecure, type Site } from "../site";

const NOTICE_MS = 14 * DAY * 1000;

const EXPIRED: Rule = {
  id: "certificate-expired",
  severity: "high",
  weakness: "CWE-295",
  reference: rfc(5280, "4.1.2.5"),
  title: {
    en: "The certificate has expired",
    id: "Sertifikat sudah kedaluwarsa",
  },
  description: {
    en: "Browsers show a warning in place of the site, and other clients refuse to connect. A visitor who clicks past it cannot tell the site from an impostor.",
    id: "Peramban menampilkan peringatan alih-alih situs, dan klien lain menolak terhubung. Pengunjung yang mengabaikannya tidak dapat membedakan situs asli dari tiruan.",
  },
  remediation: {
    en: "Renew the certificate and reload the server. Then automate both, with an ACME client.",
    id: "Perbarui sertifikat dan muat ulang server. Setelah itu, otomatiskan keduanya dengan klien ACME.",
  },
};

const EXPIRING: Rule = {
  ...EXPIRED,
  id: "certificate-expiring",
  severity: "low",
  title: {
    en: "The certificate expires soon",
    id: "Sertifikat segera kedaluwarsa",
  },
  description: {
    en: "It has less than 14 days left. Automatic renewal would usually have replaced it by now, so that may be failing.",
    id: "Masa berlakunya tersisa kurang dari 14 hari. Pembaruan otomatis biasanya sudah menggantinya, jadi proses itu mungkin gagal.",
  },
};

const EARLY: Rule = {
  ...EXPIRED,
  id: "certificate-not-yet-valid",
  title: {
    en: "The certificate is not valid yet",
    id: "Sertifikat belum berlaku",
  },
  remediation: {
    en: "Serve the previous certificate until this one begins, and check the clock of the machine that issued it.",
    id: "Gunakan sertifikat sebelumnya sampai sertifikat ini mulai berlaku, dan periksa jam pada mesin yang menerbitkannya.",
  },
};

function ruleAt(now: number, { from, to }: ReturnType<typeof datesOf>) {
  if (now > to) return EXPIRED;
  if (now < from) return EARLY;
  // One that is issued for six days is not late on its first.
  return to - now < Math.min(NOTICE_MS, (to - from) / 3) ? EXPIRING : null;
}

export const certificateDates: PassiveCheck<Site> = {
  family: "certificate-dates",
  name: { en: "Certificate expiry", id: "Masa berlaku sertifikat" },
  praise: {
    en: "The certificate is in date, with time to spare.",
    id: "Sertifikat masih berlaku, dengan sisa waktu yang cukup.",
  },
  appliesTo: isSecure,
  *run(site, { now }) {
    const { certificate } = handshakeOf(site);
    const rule = ruleAt(now().getTime(), datesOf(certificate));
    if (rule) yield { rule, evidence: describe(certificate) };
  },
};
