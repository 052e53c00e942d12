import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("quotation", {
  title: { en: "Get a quote", id: "Minta penawaran" },
  subtitle: {
    en: "Tell us what needs testing, and how big it is. You need no account.",
    id: "Ceritakan apa yang perlu diuji dan seberapa besar. Anda tidak perlu akun.",
  },
  member: {
    en: "You are signed in with your company",
    id: "Anda sudah masuk dengan akun perusahaan",
  },
  memberHint: {
    en: "A project request lets you pick from your assets, and follow the answer.",
    id: "Lewat permintaan proyek, Anda dapat memilih dari aset dan memantau jawabannya.",
  },
  toProject: { en: "Request a project", id: "Ajukan proyek" },
  contact: {
    en: "Where can we reach you?",
    id: "Ke mana kami menghubungi Anda?",
  },
  contactHint: {
    en: "Staff use these details to answer this request.",
    id: "Staf memakai data ini untuk menjawab permintaan Anda.",
  },
});
