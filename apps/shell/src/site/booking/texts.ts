import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("site-booking", {
  pitch: {
    en: "See Ronda at work, or talk through what you need tested. Tell us a little, and our staff will write to agree on a time.",
    id: "Lihat cara kerja Ronda, atau diskusikan apa yang perlu diuji. Isi formulir ini, dan staf kami akan menghubungi Anda untuk menyepakati waktunya.",
  },
  interests: {
    en: "What would you like to see? (optional)",
    id: "Apa yang ingin Anda lihat? (opsional)",
  },
  time: {
    en: "A time that suits you (optional)",
    id: "Waktu yang Anda inginkan (opsional)",
  },
  timeHint: {
    en: "It is not booked until staff confirm it.",
    id: "Jadwal baru pasti setelah dikonfirmasi staf.",
  },
  message: { en: "Message (optional)", id: "Pesan (opsional)" },
  messageHint: {
    en: "Leave out passwords and details of vulnerabilities.",
    id: "Jangan cantumkan kata sandi atau rincian kerentanan.",
  },
});
