import { defineTexts } from "@ronda/ui";

export const useListTexts = defineTexts("incident-list", {
  "about.company": {
    en: "What your team is handling, and what it has handled.",
    id: "Yang sedang dan pernah ditangani tim Anda.",
  },
  "about.internal": {
    en: "Those that companies have called staff in to help with.",
    id: "Insiden yang perusahaannya meminta bantuan staf.",
  },
  new: { en: "New incident", id: "Insiden baru" },
  search: { en: "Search title or reference", id: "Cari judul atau nomor" },
  state: { en: "Status", id: "Status" },
  isOpen: { en: "Open", id: "Terbuka" },
  me: { en: "Me", id: "Saya" },
  clock: { en: "Next target", id: "Target terdekat" },
  none: { en: "No incidents", id: "Belum ada insiden" },
  "noneHint.company": {
    en: "Escalate an alert or a finding, or open one by hand.",
    id: "Eskalasikan peringatan atau temuan, atau buka insiden secara manual.",
  },
  "noneHint.internal": {
    en: "An incident shows here while its company has called staff in.",
    id: "Insiden tampil di sini selama perusahaannya meminta bantuan staf.",
  },
});
