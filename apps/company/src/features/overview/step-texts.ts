import { defineTexts } from "@ronda/ui";

export const useStepTexts = defineTexts("company-steps", {
  start: { en: "Get started", id: "Mulai di sini" },
  startHint: {
    en: "Figures and charts appear here with the first report or scan result.",
    id: "Angka dan grafik tampil di sini begitu laporan atau hasil pemindaian pertama masuk.",
  },
  nothing: {
    en: "Nothing has been reported yet",
    id: "Belum ada yang dilaporkan",
  },

  profileStep: {
    en: "Finish setting up your company",
    id: "Selesaikan penyiapan perusahaan Anda",
  },
  profileHint: {
    en: "Complete its profile, and see what a report looks like.",
    id: "Lengkapi profilnya, dan lihat contoh laporan.",
  },
  profileLink: { en: "Continue setup", id: "Lanjutkan penyiapan" },
  programStep: {
    en: "Open your first program",
    id: "Buka program pertama Anda",
  },
  programHint: {
    en: "A disclosure program gives anyone a private way to tell you of a flaw. It pays no rewards, and opens in a few minutes.",
    id: "Program pengungkapan memberi siapa pun jalur tertutup untuk melaporkan celah. Tanpa imbalan uang, dan siap dalam beberapa menit.",
  },
  programLink: {
    en: "Open a disclosure program",
    id: "Buka program pengungkapan",
  },
  assetsStep: { en: "List your assets", id: "Catat aset Anda" },
  assetsHint: {
    en: "Sites, apps and addresses, typed in or imported from a spreadsheet.",
    id: "Situs, aplikasi, dan alamat. Ketik langsung atau impor dari lembar kerja.",
  },
  assetsLink: { en: "Go to assets", id: "Buka aset" },
  fundsStep: { en: "Fund rewards", id: "Danai imbalan" },
  fundsHint: {
    en: "Needed only for a bug bounty, whose budget pays each finding that you accept.",
    id: "Hanya diperlukan untuk bug bounty, yang anggarannya membayar setiap temuan yang Anda terima.",
  },
  fundsLink: { en: "Go to billing", id: "Buka penagihan" },
  scanStep: { en: "Run a first scan", id: "Jalankan pemindaian pertama" },
  scanHint: {
    en: "Scan a domain that you own, or import the results of your own tools.",
    id: "Pindai domain milik Anda, atau impor hasil dari alat Anda sendiri.",
  },
  scanLink: { en: "Go to projects", id: "Buka proyek" },
  alertsStep: {
    en: "Connect a source of alerts",
    id: "Hubungkan sumber peringatan",
  },
  alertsHint: {
    en: "Wazuh, Suricata, or anything that can send JSON.",
    id: "Wazuh, Suricata, atau apa pun yang dapat mengirim JSON.",
  },
  alertsLink: { en: "Add a source", id: "Tambahkan sumber" },
  teamStep: { en: "Invite your team", id: "Undang tim Anda" },
  teamHint: {
    en: "So that a report never waits for one person.",
    id: "Agar laporan tidak bergantung pada satu orang.",
  },
  teamLink: { en: "Go to members", id: "Lihat anggota" },
});
