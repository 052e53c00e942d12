import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("evidence", {
  anyFile: {
    en: "Videos, HAR files, archives or any other file, up to {{size}} each. Only those who can read the report can open them.",
    id: "Video, berkas HAR, arsip, atau berkas lain, masing-masing hingga {{size}}. Hanya pembaca laporan yang dapat membukanya.",
  },
});
