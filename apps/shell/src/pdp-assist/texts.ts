import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("pdp-assist", {
  title: { en: "UU PDP readiness", id: "Kesiapan UU PDP" },
  subtitle: {
    en: "See where you stand under Indonesia's Law 27/2022 on Personal Data Protection.",
    id: "Ukur kesiapan Anda menjalankan UU 27/2022 tentang Pelindungan Data Pribadi.",
  },
  intro: { en: "Before you start", id: "Sebelum mulai" },
  introHint: {
    en: "This is for a controller: an organisation that decides why and how personal data is used, be it customers' or employees'.",
    id: "Kuesioner ini untuk pengendali data: organisasi yang menentukan tujuan dan cara pemrosesan data pribadi, baik milik pelanggan maupun karyawan.",
  },
  asked: { en: "{{total}} questions", id: "{{total}} pertanyaan" },
  askedHint: {
    en: "Each names its article and says why it matters. You need no account.",
    id: "Masing-masing disertai pasal dan alasannya. Anda tidak perlu akun.",
  },
  given: { en: "A score and a plan", id: "Skor dan rencana" },
  givenHint: {
    en: "Your gaps in order of priority, each with a next step, on screen and as a PDF.",
    id: "Hal yang perlu dibenahi menurut prioritas, beserta langkah berikutnya, di layar dan dalam PDF.",
  },
  kept: { en: "Your answers stay here", id: "Jawaban tetap pada Anda" },
  keptHint: {
    en: "They are kept in this browser tab until you close it, and go nowhere unless you send them.",
    id: "Jawaban tersimpan di tab peramban ini sampai ditutup, dan tidak terkirim kecuali Anda mengirimnya.",
  },
  start: { en: "Start", id: "Mulai" },
  resume: { en: "Continue", id: "Lanjutkan" },

  sections: { en: "Sections", id: "Bagian" },
  result: { en: "Result", id: "Hasil" },
  progress: {
    en: "{{answered}} of {{total}} answered",
    id: "{{answered}} dari {{total}} terjawab",
  },
  position: {
    en: "Section {{at}} of {{total}}",
    id: "Bagian {{at}} dari {{total}}",
  },
  back: { en: "Back", id: "Kembali" },
  next: { en: "Next", id: "Berikutnya" },
  toResult: { en: "See the result", id: "Lihat hasil" },
  clear: { en: "Clear answers", id: "Hapus jawaban" },
  clearQuestion: { en: "Clear all answers?", id: "Hapus semua jawaban?" },
  clearEffect: {
    en: "They are erased from this browser, and cannot be brought back.",
    id: "Jawaban dihapus dari peramban ini dan tidak dapat dikembalikan.",
  },

  help: { en: "Want a hand with this?", id: "Perlu pendampingan?" },
  helpHint: {
    en: "Tell our staff what you need. You choose whether they see your answers.",
    id: "Sampaikan kebutuhan Anda kepada staf kami. Anda yang memilih apakah jawaban ikut dikirim.",
  },
  ask: { en: "Ask for help", id: "Minta bantuan" },
  askHint: {
    en: "Staff use these details to answer this request. It is deleted after a year.",
    id: "Staf memakai data ini untuk menjawab permintaan Anda. Permintaan dihapus setelah satu tahun.",
  },
  message: { en: "Message", id: "Pesan" },
  messageHint: {
    en: "What do you need help with? Leave out other people's personal data.",
    id: "Bantuan apa yang Anda perlukan? Jangan sertakan data pribadi orang lain.",
  },
  share: { en: "Send my answers too", id: "Kirim juga jawaban saya" },
  shareHint: {
    en: "Staff will see your answers, score and gaps.",
    id: "Staf akan melihat jawaban, skor, dan hal yang perlu dibenahi.",
  },
});
