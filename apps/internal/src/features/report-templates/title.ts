export const TITLE = { en: "Report templates", id: "Templat laporan" };
