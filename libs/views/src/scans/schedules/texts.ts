import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("scan-schedules", {
  schedules: { en: "Schedules", id: "Jadwal" },
  add: { en: "Add schedule", id: "Tambah jadwal" },
  none: { en: "No schedules yet", id: "Belum ada jadwal" },
  noneHint: {
    en: "A schedule scans a target every day, week or month.",
    id: "Jadwal memindai target setiap hari, minggu, atau bulan.",
  },
  target: { en: "Target", id: "Target" },
  repeats: { en: "Repeats", id: "Pengulangan" },
  weekday: { en: "Day", id: "Hari" },
  day: { en: "Day of the month", id: "Tanggal" },
  hour: { en: "Time (WIB)", id: "Pukul (WIB)" },
  daily: { en: "Daily, {{hour}} WIB", id: "Setiap hari, {{hour}} WIB" },
  weekly: {
    en: "Every {{weekday}}, {{hour}} WIB",
    id: "Setiap {{weekday}}, {{hour}} WIB",
  },
  monthly: {
    en: "Monthly on day {{day}}, {{hour}} WIB",
    id: "Setiap tanggal {{day}}, {{hour}} WIB",
  },
  next: { en: "Next run", id: "Berikutnya" },
  last: { en: "Last run", id: "Terakhir" },
  paused: { en: "Paused", id: "Dijeda" },
  held: { en: "Scanning is off", id: "Pemindaian nonaktif" },
  actions: { en: "Actions", id: "Tindakan" },
  edit: { en: "Edit", id: "Ubah" },
  pause: { en: "Pause", id: "Jeda" },
  resume: { en: "Resume", id: "Lanjutkan" },
  delete: { en: "Delete", id: "Hapus" },
  save: { en: "Save", id: "Simpan" },
  editTitle: { en: "Edit the schedule", id: "Ubah jadwal" },
  deleteTitle: { en: "Delete this schedule?", id: "Hapus jadwal ini?" },
  deleteEffect: {
    en: "{{target}} is no longer scanned on it. Its earlier scans stay.",
    id: "{{target}} tidak lagi dipindai menurut jadwal ini. Pemindaian sebelumnya tetap ada.",
  },
});
