import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("scan-order", {
  start: { en: "Start scan", id: "Mulai pemindaian" },
  startTitle: { en: "Start a scan", id: "Mulai pemindaian" },
  schedule: { en: "Save schedule", id: "Simpan jadwal" },
  scheduleTitle: { en: "Schedule a scan", id: "Jadwalkan pemindaian" },
  scheduled: { en: "The schedule is saved.", id: "Jadwal disimpan." },
  project: { en: "Project", id: "Proyek" },
  projectHint: {
    en: "Its results are kept in this project.",
    id: "Hasilnya disimpan di proyek ini.",
  },
  searchProjects: { en: "Search projects", id: "Cari proyek" },
  searching: { en: "Searching…", id: "Mencari…" },
  noProject: { en: "No project matches", id: "Tidak ada proyek yang cocok" },
  clearProject: { en: "Clear the project", id: "Kosongkan proyek" },
  showProjects: { en: "Show projects", id: "Tampilkan proyek" },
  hideProjects: { en: "Hide projects", id: "Sembunyikan proyek" },
  needsProject: {
    en: "A scan keeps its results in a project, and there is none yet.",
    id: "Hasil pemindaian disimpan di proyek, dan belum ada proyek.",
  },
  goToProjects: { en: "Create a project", id: "Buat proyek" },
  engine: { en: "Engine", id: "Mesin" },
  missing: {
    en: "Not installed on this server.",
    id: "Tidak terpasang di server ini.",
  },
  chooseAnother: {
    en: "This engine is not installed. Choose another, or ask the platform's staff to add it.",
    id: "Mesin ini tidak terpasang. Pilih mesin lain, atau minta staf platform menambahkannya.",
  },
  targets: { en: "Targets", id: "Target" },
  targetsHint: {
    en: "One a line: a host name, an IP address or a URL. With a port, only that port is scanned.",
    id: "Satu per baris: nama host, alamat IP, atau URL. Jika ada port, hanya port itu yang dipindai.",
  },
  suggested: { en: "Suggested targets", id: "Saran target" },
  needsProof: {
    en: "Only what the company has proved to own is scanned, and nothing is proved yet.",
    id: "Hanya yang terbukti milik perusahaan yang dipindai, dan belum ada yang dibuktikan.",
  },
  needsRange: {
    en: "This engine scans only within an address range that staff have approved, and there is none yet.",
    id: "Mesin ini hanya memindai rentang alamat yang disetujui staf, dan belum ada yang disetujui.",
  },
  goToOwnership: { en: "Prove ownership", id: "Buktikan kepemilikan" },
  repeat: { en: "Repeat on a schedule", id: "Ulangi secara terjadwal" },
});
