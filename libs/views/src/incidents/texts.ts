import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("incidents", {
  incident: { en: "Incident", id: "Insiden" },
  incidents: { en: "Incidents", id: "Insiden" },
  title: { en: "Title", id: "Judul" },
  severity: { en: "Severity", id: "Keparahan" },
  phase: { en: "Phase", id: "Fase" },
  lead: { en: "Lead", id: "Pemimpin" },
  noLead: { en: "No lead", id: "Tanpa pemimpin" },
  opened: { en: "Opened", id: "Dibuka" },
  closed: { en: "Closed", id: "Ditutup" },
  restricted: { en: "Restricted", id: "Terbatas" },
  staffCalled: { en: "Staff called in", id: "Dibantu staf" },
  restrict: {
    en: "Restrict to named people",
    id: "Batasi untuk orang tertentu",
  },
  restrictHint: {
    en: "Only you see it, with its alerts, until you name others.",
    id: "Hanya Anda yang melihat insiden ini beserta peringatannya, sampai Anda menambahkan orang lain.",
  },
  open: { en: "Open incident", id: "Buka insiden" },
  openTitle: { en: "Open an incident", id: "Buka insiden baru" },
  summary: { en: "Summary (optional)", id: "Ringkasan (opsional)" },
  escalate: { en: "Escalate to incident", id: "Eskalasi ke insiden" },
  escalateHint: {
    en: "For a flaw that has been, or may have been, exploited. The reporter and the platform's staff are not told.",
    id: "Untuk celah yang sudah atau diduga sudah dieksploitasi. Pelapor dan staf platform tidak diberi tahu.",
  },
  titleIsShared: {
    en: "This title is the finding's. Everyone who sees the incident will read it, even those who may not read findings. Reword it if it gives the flaw away.",
    id: "Judul ini diambil dari temuan. Semua yang melihat insiden akan membacanya, termasuk yang tidak boleh membaca temuan. Ubah jika judul ini mengungkap celahnya.",
  },
});
