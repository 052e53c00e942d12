import { defineTexts } from "@ronda/ui";

// prettier-ignore
export const useTexts = defineTexts("breaches", {
  breach: { en: "Personal-data breach", id: "Kebocoran data pribadi" },
  notABreach: { en: "Not marked as a personal-data breach", id: "Tidak ditandai sebagai kebocoran data pribadi" },
  definition: {
    en: "Personal data that is destroyed, lost, changed, disclosed or reached without authority counts, whether by intent or by accident.",
    id: "Data pribadi yang rusak, hilang, diubah, terungkap, atau diakses secara tidak sah termasuk di dalamnya, baik disengaja maupun tidak.",
  },
  duty: {
    en: "Article 46 of Law 27/2022 (UU PDP) gives 3 × 24 hours to notify the data subjects and the authority in writing. Ronda counts them from when your company knew, weekends included.",
    id: "Pasal 46 UU 27/2022 (UU PDP) memberi waktu 3 × 24 jam untuk memberi tahu subjek data pribadi dan lembaga secara tertulis. Ronda menghitungnya sejak perusahaan Anda mengetahuinya, termasuk akhir pekan.",
  },
  notAdvice: {
    en: "This is not legal advice. Have counsel check the deadlines and each notice.",
    id: "Ini bukan nasihat hukum. Mintalah penasihat hukum memeriksa tenggat dan setiap pemberitahuan.",
  },
  knownSince: { en: "Known since", id: "Diketahui sejak" },
  knownAt: { en: "When your company knew", id: "Saat perusahaan Anda mengetahuinya" },
  knownAtHint: { en: "It starts as when the incident was opened. Change it if you knew earlier or later.", id: "Awalnya diisi waktu insiden dibuka. Ubah jika Anda mengetahuinya lebih awal atau lebih lambat." },
  reason: { en: "Reason", id: "Alasan" },
  reasonHint: { en: "It stays on the timeline.", id: "Alasan ini tersimpan di linimasa." },
  save: { en: "Save", id: "Simpan" },
  close: { en: "Close", id: "Tutup" },

  mark: { en: "Mark as a breach", id: "Tandai sebagai kebocoran" },
  start: { en: "Start the countdown", id: "Mulai hitung mundur" },
  move: { en: "Correct the time", id: "Koreksi waktu" },
  moveHint: { en: "What is counted from this time moves with it, and its reminders start again.", id: "Tenggat yang dihitung dari waktu ini ikut bergeser, dan pengingatnya dimulai kembali." },
  withdraw: { en: "Withdraw the mark", id: "Cabut tanda" },
  withdrawHint: { en: "The breach's deadlines stop. The facts stay, and so do notices that were sent.", id: "Tenggat kebocoran berhenti. Fakta dan pemberitahuan yang sudah dikirim tetap tersimpan." },

  notices: { en: "Notices", id: "Pemberitahuan" },
  noticesHint: { en: "Ronda drafts them, and sends nothing. Send each yourself, then record it here.", id: "Ronda hanya menyusun drafnya. Kirim sendiri setiap pemberitahuan, lalu catat di sini." },
  due: { en: "Due", id: "Tenggat" },
  hours_one: { en: "{{count}} hour from", id: "{{count}} jam sejak" },
  hours_other: { en: "{{count}} hours from", id: "{{count}} jam sejak" },
  sentAt: { en: "Sent", id: "Dikirim" },
  publicHint: {
    en: "Article 46(3) requires it in certain cases, such as when public services are disrupted or the public interest is seriously affected. It sets no time.",
    id: "Pasal 46 ayat (3) mewajibkannya dalam hal tertentu, antara lain jika pelayanan publik terganggu atau kepentingan masyarakat terdampak serius. Ayat ini tidak menetapkan tenggat.",
  },
  addPublic: { en: "Add a public notice", id: "Tambah pengumuman publik" },
  addRegulator: { en: "Add a regulator's deadline", id: "Tambah tenggat regulator" },
  regulator: { en: "Regulator", id: "Regulator" },
  regulatorOption_one: { en: "{{name}} ({{count}} hour)", id: "{{name}} ({{count}} jam)" },
  regulatorOption_other: { en: "{{name}} ({{count}} hours)", id: "{{name}} ({{count}} jam)" },
  followsBreach: { en: "It runs from when the breach was known.", id: "Tenggatnya dihitung sejak kebocoran diketahui." },

  draft: { en: "Open the draft", id: "Buka draf" },
  sentText: { en: "Read the text", id: "Baca teks" },
  send: { en: "Record as sent", id: "Catat terkirim" },
  sendHint: { en: "The text is kept as it stands now, in both languages. Later edits of the facts will not change it.", id: "Teksnya disimpan sebagaimana adanya sekarang, dalam kedua bahasa. Perubahan fakta sesudahnya tidak akan mengubahnya." },
  sendGaps: { en: "The draft has gaps in both languages, and they will be kept too.", id: "Draf dalam kedua bahasa belum lengkap, dan akan tersimpan apa adanya." },
  whenSent: { en: "When it was sent", id: "Waktu pengiriman" },
  channel: { en: "How it was sent", id: "Cara pengiriman" },
  channelHint: { en: "Such as e-mail, courier or a portal, with any receipt's number.", id: "Misalnya email, kurir, atau portal, beserta nomor tanda terimanya." },
  unsend: { en: "Undo", id: "Batalkan catatan" },
  unsendHint: { en: "It will count as not sent, and its kept text will be discarded.", id: "Pemberitahuan ini akan dianggap belum dikirim, dan teks yang tersimpan dibuang." },
  remove: { en: "Remove", id: "Hapus" },
  removeHint: { en: "Its draft and any deadline go from this incident.", id: "Draf dan tenggatnya dihapus dari insiden ini." },

  language: { en: "Language of the document", id: "Bahasa dokumen" },
  copy: { en: "Copy the text", id: "Salin teks" },
  pdf: { en: "Download PDF", id: "Unduh PDF" },
  gaps: { en: "What is marked is missing in this language. Fill it in under the facts.", id: "Bagian yang ditandai belum diisi dalam bahasa ini. Lengkapi pada fakta pemberitahuan." },
  frozen: { en: "The text as it stood when it was recorded as sent.", id: "Teks sebagaimana adanya saat dicatat terkirim." },

  bannerDue: { en: "Notice due", id: "Tenggat pemberitahuan" },
  bannerOpen: { en: "See the notices", id: "Lihat pemberitahuan" },
  legalDeadline: { en: "Legal deadline", id: "Tenggat hukum" },
  noticeTo: { en: "Notice: {{name}}", id: "Pemberitahuan: {{name}}" },
});
