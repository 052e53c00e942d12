import type { Language } from "./language";
import { EMPTY_RICH_TEXT } from "./rich-text";
import { block } from "./rich-text-blocks";
import { safeHarbour } from "./safe-harbour";

const WORDS = {
  en: {
    lead: (company: string) =>
      `${company} authorises the guardians assigned to this assessment to test the assets in scope, between its start and end dates.`,
    whileTesting: "While testing",
    duties: [
      "Test only what is in scope. If a flaw leads elsewhere, stop there and ask.",
      "Use the test accounts under Credentials, or accounts of your own. Never use a real customer's.",
      "Go only as far as proves the flaw. Do not change or delete data that you did not create.",
      "Keep automated scans slow enough that users notice nothing. If a system falters, stop and tell us at once.",
    ],
    forbidden: "Not allowed",
    bans: [
      "Denial of service, or load testing.",
      "Phishing, other social engineering, or physical entry.",
      "Leaving a backdoor, or copying personal data beyond a masked sample.",
    ],
    reporting: "Reporting",
    reports: [
      "Submit each finding through Ronda, with the steps that reproduce it.",
      "Submit a critical finding, or any sign of an earlier break-in, on the day that you find it.",
      "At the end, remove the accounts and files that you made, and name any that you could not.",
    ],
    profiling: (company: string) =>
      `Map what an outsider can learn about ${company}, starting from the assets in scope.`,
    passive: [
      "Use public sources and ordinary visits only. Do not exploit anything.",
      "Never sign in with a leaked account, and always mask its secret.",
      "Do not contact staff or customers, and do not buy stolen data.",
      "Name the source of each entry, so that it can be checked.",
    ],
  },
  id: {
    lead: (company: string) =>
      `${company} mengizinkan guardian yang ditugaskan pada asesmen ini untuk menguji aset dalam cakupan, sejak tanggal mulai sampai tanggal selesai.`,
    whileTesting: "Selama pengujian",
    duties: [
      "Uji hanya aset dalam cakupan. Jika suatu celah mengarah ke sistem lain, berhenti dan tanyakan dahulu.",
      "Gunakan akun uji di tab Kredensial, atau akun Anda sendiri. Jangan pernah memakai akun pelanggan.",
      "Lakukan seperlunya untuk membuktikan celah. Jangan mengubah atau menghapus data yang bukan buatan Anda.",
      "Batasi laju pemindaian otomatis agar pengguna tidak terganggu. Jika sistem bermasalah, berhenti dan segera beri tahu kami.",
    ],
    forbidden: "Yang dilarang",
    bans: [
      "Serangan denial of service atau uji beban.",
      "Phishing, rekayasa sosial lainnya, atau penyusupan fisik.",
      "Meninggalkan backdoor, atau menyalin data pribadi selain contoh yang disamarkan.",
    ],
    reporting: "Pelaporan",
    reports: [
      "Kirim setiap temuan melalui Ronda, lengkap dengan langkah untuk mereproduksinya.",
      "Kirim temuan kritis, atau tanda bahwa sistem pernah dibobol, pada hari Anda menemukannya.",
      "Setelah selesai, hapus akun dan berkas yang Anda buat, dan sebutkan yang tidak dapat dihapus.",
    ],
    profiling: (company: string) =>
      `Petakan apa saja yang dapat diketahui pihak luar tentang ${company}, dimulai dari aset dalam cakupan.`,
    passive: [
      "Gunakan sumber terbuka dan kunjungan biasa saja. Jangan mengeksploitasi apa pun.",
      "Jangan pernah masuk dengan akun yang bocor, dan selalu samarkan kata sandinya.",
      "Jangan menghubungi karyawan atau pelanggan, dan jangan membeli data curian.",
      "Sebutkan sumber setiap entri agar dapat diperiksa.",
    ],
  },
};

/** What a pentest's rules of engagement start from. */
export function standardPentestTerms(company: string, language: Language) {
  const words = WORDS[language];
  const blocks = [
    block.paragraph(words.lead(company)),
    block.heading(words.whileTesting),
    block.list("unordered", words.duties),
    block.heading(words.forbidden),
    block.list("unordered", words.bans),
    block.heading(words.reporting),
    block.list("unordered", words.reports),
    ...safeHarbour(language),
  ];
  return { about: "", policy: { blocks }, scopeNotes: EMPTY_RICH_TEXT };
}

/** Profiling shows no policy, so its rules go with its scope. */
export function standardProfilingTerms(company: string, language: Language) {
  const { profiling, passive } = WORDS[language];
  const blocks = [
    block.paragraph(profiling(company)),
    block.list("unordered", passive),
  ];
  return { about: "", policy: EMPTY_RICH_TEXT, scopeNotes: { blocks } };
}
