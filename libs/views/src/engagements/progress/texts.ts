import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("engagement-progress", {
  progress: { en: "Progress", id: "Kemajuan" },
  time: { en: "Time", id: "Waktu" },
  dayOf: {
    en: "Day {{day}} of {{total}}",
    id: "Hari ke-{{day}} dari {{total}}",
  },
  startsIn_one: {
    en: "Starts in {{count}} day",
    id: "Mulai {{count}} hari lagi",
  },
  startsIn_other: {
    en: "Starts in {{count}} days",
    id: "Mulai {{count}} hari lagi",
  },
  over_one: { en: "{{count}} day past the end", id: "Lewat {{count}} hari" },
  over_other: { en: "{{count}} days past the end", id: "Lewat {{count}} hari" },
  findings: { en: "Findings", id: "Temuan" },
  fixed: {
    en: "{{fixed}} of {{found}} fixed",
    id: "{{fixed}} dari {{found}} diperbaiki",
  },
  none: { en: "None past triage yet", id: "Belum ada yang lolos triase" },
});
