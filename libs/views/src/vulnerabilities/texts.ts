import { defineTexts } from "@ronda/ui";

/** The names of a vulnerability's parts. */
export const useTexts = defineTexts("vulnerabilities", {
  vulnerabilities: { en: "Vulnerabilities", id: "Kerentanan" },
  vulnerability: { en: "Vulnerability", id: "Kerentanan" },
  title: { en: "Title", id: "Judul" },
  severity: { en: "Severity", id: "Keparahan" },
  status: { en: "Status", id: "Status" },
  project: { en: "Project", id: "Proyek" },
  asset: { en: "Asset", id: "Aset" },
  package: { en: "Package", id: "Paket" },
  tool: { en: "Tool", id: "Alat" },
  assignee: { en: "Assignee", id: "Penanggung jawab" },
  nobody: { en: "Nobody", id: "Tidak ada" },
  found: { en: "Found", id: "Ditemukan" },
  due: { en: "Due", id: "Tenggat" },
  overdue: { en: "Overdue", id: "Lewat tenggat" },
});
