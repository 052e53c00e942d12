import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("scanner", {
  title: { en: "Site scanner", id: "Pemindai situs" },
  headline: { en: "How safe is your site?", id: "Seberapa aman situs Anda?" },
  pitch: {
    en: "Get a grade in seconds, with what to fix and how. We only open the front page and read DNS, as any visitor could.",
    id: "Dapatkan nilainya dalam hitungan detik, lengkap dengan cara memperbaikinya. Kami hanya membuka halaman depan dan membaca DNS, seperti pengunjung biasa.",
  },
  domain: { en: "Domain", id: "Domain" },
  submit: { en: "Grade the site", id: "Nilai situs" },
  terms: {
    en: "No account needed. The result is not stored.",
    id: "Tanpa perlu akun. Hasilnya tidak disimpan.",
  },
  working: {
    en: "Visiting the site. This can take up to half a minute.",
    id: "Sedang mengunjungi situs. Ini dapat memakan waktu hingga setengah menit.",
  },
  connection: { en: "Connection", id: "Koneksi" },
  connectionHint: {
    en: "Whether visitors reach the real site, and nobody can listen in.",
    id: "Apakah pengunjung sampai ke situs yang asli, tanpa bisa disadap.",
  },
  page: { en: "Browser defences", id: "Perlindungan peramban" },
  pageHint: {
    en: "Whether headers and cookies limit the harm that a flaw can do.",
    id: "Apakah header dan cookie membatasi dampak sebuah celah.",
  },
  dns: { en: "Mail and DNS", id: "Email dan DNS" },
  dnsHint: {
    en: "Whether a stranger can send mail, or get a certificate, in your name.",
    id: "Apakah orang lain dapat mengirim email atau memperoleh sertifikat atas nama Anda.",
  },
  grade: {
    en: "Grade {{grade}}, {{score}} out of 100",
    id: "Nilai {{grade}}, {{score}} dari 100",
  },
  A: {
    en: "The basics are well looked after.",
    id: "Dasar-dasar keamanannya terjaga dengan baik.",
  },
  B: {
    en: "A good footing, with a few gaps to close.",
    id: "Fondasinya baik, dengan beberapa celah yang perlu ditutup.",
  },
  C: {
    en: "Several common defences are missing.",
    id: "Beberapa perlindungan umum belum diterapkan.",
  },
  D: {
    en: "Important defences are missing or broken.",
    id: "Perlindungan penting belum ada atau tidak berfungsi.",
  },
  F: {
    en: "Visitors are at risk. Begin with what costs the most points.",
    id: "Pengunjung berisiko. Mulailah dari yang paling banyak mengurangi poin.",
  },
  passed: { en: "Passed", id: "Lolos" },
  failed: { en: "To improve", id: "Perlu diperbaiki" },
  skipped: { en: "Not checked", id: "Tidak diperiksa" },
  skippedHint: {
    en: "This could not be checked, so the grade leaves it out.",
    id: "Bagian ini tidak dapat diperiksa, jadi tidak ikut dinilai.",
  },
  penalty: { en: "−{{points}} points", id: "−{{points}} poin" },
  noPenalty: { en: "Advice", id: "Saran" },
  fix: { en: "How to fix it", id: "Cara memperbaiki" },
  evidence: { en: "What we saw", id: "Yang kami lihat" },
  formula: {
    en: "A site starts at 100. Each check costs the points of its worst issue: {{high}} if high, {{medium}} if medium, {{low}} if low. An A takes {{A}}, a B {{B}}, a C {{C}} and a D {{D}}.",
    id: "Nilai awal adalah 100. Tiap pemeriksaan mengurangi poin sesuai masalah terberatnya: {{high}} jika tinggi, {{medium}} jika sedang, {{low}} jika rendah. Nilai A butuh {{A}}, B {{B}}, C {{C}}, dan D {{D}}.",
  },
  deeper: {
    en: "A grade sees only the front door",
    id: "Nilai ini baru melihat pintu depan",
  },
  deeperHint: {
    en: "Flaws in sign-in, payments and access to data take a person to find.",
    id: "Celah pada proses masuk, pembayaran, dan akses data perlu dicari oleh penguji.",
  },
  quote: { en: "Get a pentest quote", id: "Minta penawaran pentest" },
});
