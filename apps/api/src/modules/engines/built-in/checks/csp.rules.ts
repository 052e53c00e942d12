import type { Rule } from "../check";
import { mdnHeader } from "../references";

export const MISSING: Rule = {
  id: "csp-missing",
  severity: "medium",
  weakness: "CWE-693",
  reference: mdnHeader("Content-Security-Policy"),
  title: {
    en: "There is no Content Security Policy",
    id: "Tidak ada Content Security Policy",
  },
  description: {
    en: "Nothing limits which scripts the page runs. If an attacker gets markup into it, their script runs with the visitor's session.",
    id: "Tidak ada yang membatasi skrip yang dijalankan halaman. Jika penyerang berhasil menyisipkan markup, skripnya berjalan dengan sesi pengunjung.",
  },
  remediation: {
    en: "Send a Content-Security-Policy header. Begin with default-src 'self'; object-src 'none'; base-uri 'none', try it in report-only mode, and add only what the site needs.",
    id: "Kirim header Content-Security-Policy. Mulailah dengan default-src 'self'; object-src 'none'; base-uri 'none', uji dalam mode report-only, lalu tambahkan hanya yang dibutuhkan situs.",
  },
};

export const REPORT_ONLY: Rule = {
  ...MISSING,
  id: "csp-report-only",
  title: {
    en: "The Content Security Policy only reports",
    id: "Content Security Policy hanya melapor",
  },
  description: {
    en: "The policy is on trial: browsers report what breaks it, and block nothing.",
    id: "Kebijakan masih dalam masa uji: peramban melaporkan pelanggaran, tetapi tidak memblokir apa pun.",
  },
  remediation: {
    en: "Once the reports show nothing that the site needs, send the same policy as Content-Security-Policy.",
    id: "Setelah laporan tidak lagi memuat hal yang dibutuhkan situs, kirim kebijakan yang sama sebagai Content-Security-Policy.",
  },
};

export const NO_SCRIPT_RULE: Rule = {
  ...MISSING,
  id: "csp-no-script-rule",
  title: {
    en: "The Content Security Policy does not cover scripts",
    id: "Content Security Policy tidak mengatur skrip",
  },
  remediation: {
    en: "Add script-src to the policy, or a default-src for it to fall back on.",
    id: "Tambahkan script-src ke kebijakan, atau default-src sebagai cadangannya.",
  },
};

export const INLINE: Rule = {
  ...MISSING,
  id: "csp-unsafe-inline",
  title: {
    en: "The Content Security Policy allows inline scripts",
    id: "Content Security Policy mengizinkan skrip inline",
  },
  description: {
    en: "An injected script tag or event handler runs like the page's own, which is the very attack that a policy is meant to stop.",
    id: "Tag skrip atau event handler yang disisipkan berjalan seperti milik halaman sendiri, padahal serangan itulah yang seharusnya dicegah kebijakan ini.",
  },
  remediation: {
    en: "Move inline scripts into files, or give each a nonce or hash, and take 'unsafe-inline' out of script-src.",
    id: "Pindahkan skrip inline ke berkas, atau beri masing-masing nonce atau hash, lalu hapus 'unsafe-inline' dari script-src.",
  },
};

export const ANY_HOST: Rule = {
  ...MISSING,
  id: "csp-any-source",
  title: {
    en: "The Content Security Policy allows scripts from anywhere",
    id: "Content Security Policy mengizinkan skrip dari mana saja",
  },
  description: {
    en: "A source such as *, https: or data: lets an injected tag load a script of the attacker's own.",
    id: "Sumber seperti *, https:, atau data: memungkinkan tag yang disisipkan memuat skrip milik penyerang.",
  },
  remediation: {
    en: "Name the hosts that scripts come from, or use nonces with 'strict-dynamic'.",
    id: "Sebutkan host asal skrip satu per satu, atau gunakan nonce dengan 'strict-dynamic'.",
  },
};

export const EVAL: Rule = {
  ...MISSING,
  id: "csp-unsafe-eval",
  severity: "low",
  title: {
    en: "The Content Security Policy allows eval",
    id: "Content Security Policy mengizinkan eval",
  },
  description: {
    en: "Scripts may turn text into code, so input that reaches eval or new Function runs in spite of the policy.",
    id: "Skrip boleh mengubah teks menjadi kode, sehingga masukan yang sampai ke eval atau new Function tetap berjalan meskipun ada kebijakan.",
  },
  remediation: {
    en: "Take 'unsafe-eval' out of script-src. Compile templates at build time, and use 'wasm-unsafe-eval' if only WebAssembly needs it.",
    id: "Hapus 'unsafe-eval' dari script-src. Kompilasi templat saat build, dan gunakan 'wasm-unsafe-eval' jika hanya WebAssembly yang membutuhkannya.",
  },
};
