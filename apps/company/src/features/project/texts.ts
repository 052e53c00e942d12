import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("project", {
  title: { en: "Project request", id: "Permintaan proyek" },
  subtitle: {
    en: "Say what needs testing, and staff will set up the program for you.",
    id: "Sampaikan apa yang perlu diuji, dan staf akan menyiapkan programnya.",
  },
  when: { en: "When would suit you?", id: "Kapan waktu yang cocok?" },
  whenHint: {
    en: "Leave the dates empty if you are flexible.",
    id: "Kosongkan tanggal jika jadwal Anda fleksibel.",
  },
  start_date: { en: "Start date", id: "Tanggal mulai" },
  end_date: { en: "End date", id: "Tanggal selesai" },
  next: {
    en: "You will be notified when staff have answered it.",
    id: "Anda akan mendapat notifikasi setelah staf menjawabnya.",
  },
  own: { en: "Your requests", id: "Permintaan Anda" },
  answer: { en: "Answer", id: "Jawaban" },
  empty: { en: "No requests yet", id: "Belum ada permintaan" },
  emptyHint: {
    en: "Send one with the form above, and follow it here.",
    id: "Kirim lewat formulir di atas, lalu pantau di sini.",
  },
});
