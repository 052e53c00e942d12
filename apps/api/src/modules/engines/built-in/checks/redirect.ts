import { redirectOf } from "../../../../platform/outbound/http";
import type { PassiveCheck, Rule } from "../check";
import { detourOf } from "../detour";
import { exchange } from "../evidence";
import { rfc } from "../references";
import { isSecure, requireUp, type Site } from "../site";

const MISSING: Rule = {
  id: "redirect-missing",
  severity: "medium",
  weakness: "CWE-319",
  reference: rfc(6797, "7.2"),
  title: {
    en: "HTTP does not redirect to HTTPS",
    id: "HTTP tidak dialihkan ke HTTPS",
  },
  description: {
    en: "A visitor who follows an http:// link stays on an unencrypted connection, where what they send and see can be read and changed on the way.",
    id: "Pengunjung yang membuka tautan http:// tetap berada di koneksi tanpa enkripsi, sehingga apa yang mereka kirim dan lihat dapat dibaca dan diubah di tengah jalan.",
  },
  remediation: {
    en: "Answer every HTTP request with a 301 or 308 to the same address on https://, and serve nothing else there.",
    id: "Jawab setiap permintaan HTTP dengan 301 atau 308 ke alamat yang sama di https://, dan jangan layani apa pun selain itu.",
  },
};

const DOWNGRADE: Rule = {
  ...MISSING,
  id: "redirect-downgrade",
  title: {
    en: "HTTPS redirects to plain HTTP",
    id: "HTTPS dialihkan ke HTTP biasa",
  },
  description: {
    en: "A visitor who arrives securely is sent on to an unencrypted address. Often the application is behind a proxy and does not know that the request came over HTTPS.",
    id: "Pengunjung yang datang melalui koneksi aman diteruskan ke alamat tanpa enkripsi. Biasanya aplikasi berada di belakang proksi dan tidak tahu bahwa permintaannya datang melalui HTTPS.",
  },
  remediation: {
    en: "Redirect only to https:// or relative addresses. Behind a proxy, pass X-Forwarded-Proto and have the application trust it.",
    id: "Alihkan hanya ke alamat https:// atau alamat relatif. Jika memakai proksi, teruskan X-Forwarded-Proto dan atur aplikasi agar memercayainya.",
  },
};

export const redirect: PassiveCheck<Site> = {
  family: "redirect",
  name: { en: "Redirect to HTTPS", id: "Pengalihan ke HTTPS" },
  praise: {
    en: "Visitors end up on a secure connection.",
    id: "Pengunjung selalu berakhir di koneksi yang aman.",
  },
  doubtAbout: detourOf,
  *run(site) {
    requireUp(site);
    const { replies } = site;
    const reached = replies.map((reply) => redirectOf(reply) ?? reply.url);
    const secure = reached.map(({ protocol }) => protocol === "https:");
    const evidence = replies.map((reply) => exchange(reply)).join("\n");
    if (isSecure(site) && secure.includes(false))
      yield { rule: DOWNGRADE, evidence };
    if (!isSecure(site) && !secure.includes(true))
      yield { rule: MISSING, evidence };
  },
};
