import type { Language } from "@ronda/domain";
import { CWE } from "./checklist-layout";
import { writeTemplate, type Template } from "./template";

const PAYMENTS = { en: "Payments", id: "Pembayaran" };

const TEMPLATE: Template = {
  name: { en: "Checklist", id: "Checklist" },
  fields: ["grouping", "default_id", "test", "objectives", "weakness"],
  rows: [
    {
      grouping: PAYMENTS,
      default_id: "PAY-01",
      test: { en: "Altered amounts", id: "Manipulasi nominal" },
      objectives: {
        en: "Send a lower total; Send a negative quantity",
        id: "Kirim total yang lebih rendah; Kirim kuantitas negatif",
      },
      weakness: "CWE-472",
    },
    {
      grouping: PAYMENTS,
      default_id: "PAY-02",
      test: { en: "Double refunds", id: "Pengembalian dana ganda" },
    },
  ],
  advice: {
    grouping: {
      en: "If it is empty, the group of the row above.",
      id: "Jika kosong, mengikuti kelompok baris di atasnya.",
    },
    default_id: {
      en: "Its id in a standard, or one of your own.",
      id: "ID-nya dalam suatu standar, atau kode Anda sendiri.",
    },
    test: {
      en: "What is tested. The only column that is required.",
      id: "Hal yang diuji. Hanya kolom ini yang wajib diisi.",
    },
    objectives: {
      en: "One a line, or separated by semicolons.",
      id: "Satu per baris, atau dipisahkan dengan titik koma.",
    },
    weakness: CWE.advice,
  },
};

export const writeChecklistTemplate = (language: Language) =>
  writeTemplate(TEMPLATE, language);
