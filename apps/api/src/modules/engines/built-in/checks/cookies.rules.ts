import type { Rule } from "../check";
import { mdnHeader } from "../references";

const reference = mdnHeader("Set-Cookie");

export const notSecure = (name: string): Rule => ({
  id: "cookie-secure",
  severity: "medium",
  weakness: "CWE-614",
  reference,
  title: {
    en: `The cookie ${name} is not marked Secure`,
    id: `Cookie ${name} tidak ditandai Secure`,
  },
  description: {
    en: "Browsers send it over plain HTTP too, where anyone on the network can copy it. If it holds a session, that is enough to take over the account.",
    id: "Peramban juga mengirimnya melalui HTTP biasa, sehingga siapa pun di jaringan dapat menyalinnya. Jika berisi sesi, itu cukup untuk mengambil alih akun.",
  },
  remediation: {
    en: "Set the cookie only over HTTPS, with the Secure attribute.",
    id: "Pasang cookie hanya melalui HTTPS, dengan atribut Secure.",
  },
});

export const notHttpOnly = (name: string): Rule => ({
  id: "cookie-httponly",
  severity: "low",
  weakness: "CWE-1004",
  reference,
  title: {
    en: `The cookie ${name} is not marked HttpOnly`,
    id: `Cookie ${name} tidak ditandai HttpOnly`,
  },
  description: {
    en: "Any script on the page can read it, including one that was injected.",
    id: "Semua skrip di halaman dapat membacanya, termasuk skrip yang disisipkan penyerang.",
  },
  remediation: {
    en: "Add the HttpOnly attribute, unless the site's own scripts must read the cookie.",
    id: "Tambahkan atribut HttpOnly, kecuali skrip situs sendiri memang perlu membaca cookie ini.",
  },
});

export const notSameSite = (name: string): Rule => ({
  id: "cookie-samesite",
  severity: "low",
  weakness: "CWE-1275",
  reference,
  title: {
    en: `The cookie ${name} is not limited by SameSite`,
    id: `Cookie ${name} tidak dibatasi dengan SameSite`,
  },
  description: {
    en: "With SameSite=None, and in some browsers with no SameSite at all, it goes along with requests that other sites make. Forged requests depend on that.",
    id: "Dengan SameSite=None, dan di sebagian peramban jika SameSite tidak ada, cookie ikut terkirim pada permintaan yang dibuat situs lain. Itulah yang dimanfaatkan pemalsuan permintaan.",
  },
  remediation: {
    en: "Add SameSite=Lax or Strict. Keep None for a cookie that must work inside other sites.",
    id: "Tambahkan SameSite=Lax atau Strict. Gunakan None hanya untuk cookie yang harus berfungsi di dalam situs lain.",
  },
});
