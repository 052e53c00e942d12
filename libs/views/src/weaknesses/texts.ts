import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("weaknesses", {
  label: { en: "Weakness", id: "Kelemahan" },
  placeholder: {
    en: "XSS, IDOR or a CWE number",
    id: "XSS, IDOR, atau nomor CWE",
  },
  unnamed: { en: "Use this CWE", id: "Gunakan CWE ini" },
  noMatch: {
    en: "No name matches. Any CWE number works too.",
    id: "Tidak ada nama yang cocok. Anda juga bisa mengetik nomor CWE.",
  },
  clear: { en: "Clear the weakness", id: "Kosongkan kelemahan" },
  open: { en: "Show the list", id: "Tampilkan daftar" },
  close: { en: "Hide the list", id: "Tutup daftar" },
});
