import type { Localized } from "@ronda/domain";

export const PLAIN = {
  opened: { en: "Incident opened", id: "Insiden dibuka" },
  restricted: {
    en: "Restricted to named people",
    id: "Dibatasi untuk orang tertentu",
  },
  unrestricted: { en: "Restriction lifted", id: "Pembatasan dicabut" },
  staff_called: {
    en: "Staff called in to help",
    id: "Staf dipanggil untuk membantu",
  },
  staff_released: { en: "Staff's help ended", id: "Bantuan staf diakhiri" },
  event_struck: { en: "Event struck out", id: "Kejadian dicoret" },
  breach_withdrawn: {
    en: "No longer marked as a personal-data breach",
    id: "Tidak lagi ditandai sebagai kebocoran data pribadi",
  },
};

export const NO_LEAD = {
  en: "Left without a lead",
  id: "Tidak lagi memiliki pemimpin",
};

/** A name follows each. */
export const NAMED = {
  alert_seen: { en: "Alert first seen", id: "Peringatan pertama kali muncul" },
  title_changed: { en: "New title", id: "Judul baru" },
  account_edited: { en: "Text edited", id: "Uraian diubah" },
  lead_changed: { en: "New lead", id: "Pemimpin baru" },
  person_added: { en: "Given access", id: "Diberi akses" },
  person_removed: { en: "Access taken away", id: "Akses dicabut" },
  playbook_added: { en: "Playbook applied", id: "Playbook diterapkan" },
  task_added: { en: "Task added", id: "Tugas ditambahkan" },
  task_edited: { en: "Task edited", id: "Tugas diubah" },
  task_unassigned: {
    en: "Task left without an assignee",
    id: "Tugas tidak lagi memiliki penanggung jawab",
  },
  task_removed: { en: "Task removed", id: "Tugas dihapus" },
  task_done: { en: "Task done", id: "Tugas selesai" },
  task_noted: { en: "Note on a task", id: "Catatan pada tugas" },
  task_reopened: { en: "Task reopened", id: "Tugas dibuka kembali" },
  evidence_added: { en: "Evidence added", id: "Bukti ditambahkan" },
  evidence_removed: { en: "Evidence removed", id: "Bukti dihapus" },
  notice_added: { en: "Notice added", id: "Pemberitahuan ditambahkan" },
  notice_moved: { en: "Deadline moved", id: "Tenggat digeser" },
  notice_removed: { en: "Notice removed", id: "Pemberitahuan dihapus" },
  notice_sent: { en: "Notice sent", id: "Pemberitahuan dikirim" },
  notice_unsent: {
    en: "Notice no longer recorded as sent",
    id: "Catatan pengiriman pemberitahuan dibatalkan",
  },
};

/** A time follows each. */
export const KNOWN_AT = {
  breach_marked: {
    en: "Marked as a personal-data breach, known since",
    id: "Ditandai sebagai kebocoran data pribadi, diketahui sejak",
  },
  breach_moved: {
    en: "Time when the breach became known changed to",
    id: "Waktu diketahuinya kebocoran diubah menjadi",
  },
};

export const MOVED = {
  phase: { en: "Phase changed", id: "Fase berubah" },
  severity: { en: "Severity changed", id: "Keparahan berubah" },
};

const counted =
  (one: string, many: string, id: string) =>
  (count: number): Localized => ({
    en: `${count.toLocaleString("en")} ${count === 1 ? one : many}`,
    id: `${count.toLocaleString("id")} ${id}`,
  });

export const COUNTED = {
  alerts_added: counted(
    "alert added",
    "alerts added",
    "peringatan ditambahkan",
  ),
  alerts_removed: counted(
    "alert taken out",
    "alerts taken out",
    "peringatan dikeluarkan",
  ),
  entities_added: counted(
    "entity added",
    "entities added",
    "entitas ditambahkan",
  ),
  entities_removed: counted(
    "entity taken out",
    "entities taken out",
    "entitas dikeluarkan",
  ),
};
