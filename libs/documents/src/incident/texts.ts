import { CASEWORK_LIMITS, type Localized } from "@ronda/domain";

// prettier-ignore
export const TEXTS = {
  title: { en: "Incident report", id: "Laporan insiden" },
  file: { en: "incident-report", id: "laporan-insiden" },
  confidential: { en: "Confidential", id: "Rahasia" },
  restricted: { en: "Restricted", id: "Terbatas" },
  restrictedWarning: {
    en: "This incident is restricted to named people. Share its report with nobody else.",
    id: "Insiden ini dibatasi untuk orang tertentu. Jangan bagikan laporannya kepada pihak lain.",
  },
  openWarning: {
    en: "This incident is still open, so its report is provisional.",
    id: "Insiden ini masih terbuka, sehingga laporannya bersifat sementara.",
  },
  zone: { en: "Time zone", id: "Zona waktu" },
  company: { en: "Company", id: "Perusahaan" },
  severity: { en: "Severity", id: "Keparahan" },
  phase: { en: "Phase", id: "Fase" },
  lead: { en: "Lead", id: "Pemimpin" },
  nobody: { en: "Nobody", id: "Belum ada" },
  opened: { en: "Opened", id: "Dibuka" },
  closed: { en: "Closed", id: "Ditutup" },
  stillOpen: { en: "Not yet", id: "Belum" },
  finding: { en: "From the finding", id: "Berasal dari temuan" },
  madeAt: { en: "Report as of", id: "Laporan per" },
  running: { en: "Still running", id: "Masih berjalan" },
  pastTarget: { en: "past its target", id: "melewati target" },
  unwritten: { en: "Not written yet.", id: "Belum ditulis." },
  none: { en: "None.", id: "Tidak ada." },

  timeline: { en: "Timeline", id: "Linimasa" },
  timelineNote: {
    en: "Comments and struck-out events are left out.",
    id: "Komentar dan kejadian yang dicoret tidak dimuat.",
  },
  sightingsNote: {
    en: `Of the alerts, only the first ${CASEWORK_LIMITS.sightings} are on it.`,
    id: `Hanya ${CASEWORK_LIMITS.sightings} peringatan pertama yang dimuat di linimasa.`,
  },
  what: { en: "What happened", id: "Kejadian" },
  happened: { en: "Happened", id: "Terjadi" },
  recorded: { en: "Recorded", id: "Dicatat" },

  entities: { en: "Entities", id: "Entitas" },
  entitiesNote: {
    en: "Addresses are defanged, so that none opens by accident.",
    id: "Alamat ditulis dalam bentuk aman agar tidak terbuka tanpa sengaja.",
  },
  entity: { en: "Entity", id: "Entitas" },
  type: { en: "Type", id: "Jenis" },

  alerts: { en: "Alerts", id: "Peringatan" },
  alertsNote: { en: "The most severe come first.", id: "Diurutkan dari yang paling parah." },
  alert: { en: "Alert", id: "Peringatan" },
  events: { en: "Events", id: "Jumlah" },
  firstSeen: { en: "First seen", id: "Pertama muncul" },
  lastSeen: { en: "Last seen", id: "Terakhir muncul" },

  actions: { en: "Actions", id: "Tindakan" },
  task: { en: "Task", id: "Tugas" },
  done: { en: "Done", id: "Selesai" },
  notDone: { en: "Not done", id: "Belum selesai" },

  evidence: { en: "Evidence", id: "Bukti" },
  evidenceFile: { en: "File", id: "Berkas" },
  bytes: { en: "bytes", id: "byte" },
  added: { en: "Added", id: "Ditambahkan" },

  breach: { en: "Personal-data breach", id: "Kebocoran data pribadi" },
  notices: { en: "Notices", id: "Pemberitahuan" },
  notABreach: {
    en: "This incident is not marked as a personal-data breach.",
    id: "Insiden ini tidak ditandai sebagai kebocoran data pribadi.",
  },
  knownAt: { en: "Known since", id: "Diketahui sejak" },
  data: { en: "Data exposed", id: "Data yang terungkap" },
  people: { en: "People affected", id: "Orang yang terdampak" },
  about: { en: "About", id: "Sekitar" },
  unknown: { en: "Not filled in", id: "Belum diisi" },
  recipient: { en: "To", id: "Kepada" },
  due: { en: "Due", id: "Tenggat" },
  noDeadline: { en: "No set time", id: "Tanpa tenggat" },
  state: { en: "State", id: "Status" },
  overdue: { en: "Overdue", id: "Lewat tenggat" },

  notice: { en: "notice", id: "pemberitahuan" },
  incomplete: { en: "INCOMPLETE DRAFT", id: "DRAF BELUM LENGKAP" },
} satisfies Record<string, Localized>;

export const onlyFirst = (shown: number, all: number): Localized => ({
  en: `Only the first ${shown.toLocaleString("en")} of ${all.toLocaleString("en")} are listed.`,
  id: `Hanya ${shown.toLocaleString("id")} pertama dari ${all.toLocaleString("id")} yang dimuat.`,
});
