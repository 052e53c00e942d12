export const TITLE = { en: "Submissions", id: "Laporan masuk" };
export const ASSESSMENT_TITLE = { en: "Pentest results", id: "Hasil pentest" };
