import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("webhooks", {
  webhooks: { en: "Webhooks", id: "Webhook" },
  subtitle: {
    en: "Send your company's events to Slack or to your own systems as they happen.",
    id: "Kirim peristiwa di perusahaan Anda ke Slack atau ke sistem Anda sendiri begitu terjadi.",
  },
  none: { en: "No webhooks yet", id: "Belum ada webhook" },
  noneHint: {
    en: "Add one to hear of new findings in a Slack channel, or to open a ticket for each.",
    id: "Tambahkan webhook untuk mengabarkan temuan baru di kanal Slack, atau membuat tiket untuk tiap temuan.",
  },
  add: { en: "Add webhook", id: "Tambah webhook" },
  edit: { en: "Edit", id: "Ubah" },
  editTitle: { en: "Edit webhook", id: "Ubah webhook" },
  save: { en: "Save", id: "Simpan" },
  name: { en: "Name", id: "Nama" },
  url: { en: "Address", id: "Alamat" },
  urlHint: {
    en: "It is kept secret, so only its host is shown afterwards.",
    id: "Alamat dirahasiakan, jadi nanti hanya host-nya yang ditampilkan.",
  },
  urlKept: {
    en: "Leave it empty to keep the address at {{host}}.",
    id: "Kosongkan untuk tetap memakai alamat di {{host}}.",
  },
  format: { en: "Format", id: "Format" },
  standard: { en: "Signed JSON", id: "JSON bertanda tangan" },
  "standard.hint": {
    en: "For your own systems. Follows Standard Webhooks.",
    id: "Untuk sistem Anda sendiri. Mengikuti Standard Webhooks.",
  },
  slack: { en: "Slack message", id: "Pesan Slack" },
  "slack.hint": {
    en: "For the address of an incoming webhook in Slack.",
    id: "Untuk alamat incoming webhook di Slack.",
  },
  events: { en: "Events", id: "Peristiwa" },
  eventCount_one: { en: "{{count}} event", id: "{{count}} peristiwa" },
  eventCount_other: { en: "{{count}} events", id: "{{count}} peristiwa" },
  eventsHint: {
    en: "It sends only what you may read, and nothing of internal notes or restricted incidents.",
    id: "Hanya yang boleh Anda baca yang dikirim, tanpa catatan internal maupun insiden terbatas.",
  },
  includeTitles: { en: "Include titles", id: "Sertakan judul" },
  titlesHint: {
    en: "A finding's title can give away an unfixed vulnerability to whoever reads it there.",
    id: "Judul temuan dapat membocorkan kerentanan yang belum diperbaiki kepada siapa pun yang membacanya di sana.",
  },
  titles: { en: "Titles", id: "Judul" },
  sent: { en: "Sent", id: "Dikirim" },
  notSent: { en: "Not sent", id: "Tidak dikirim" },
  settings: { en: "Settings", id: "Pengaturan" },
  savedBy: { en: "With the access of", id: "Dengan akses milik" },
  oldSecretUntil: {
    en: "Old secret signs until",
    id: "Kunci lama berlaku sampai",
  },

  status: { en: "Status", id: "Status" },
  active: { en: "Active", id: "Aktif" },
  failing: { en: "Failing", id: "Bermasalah" },
  paused: { en: "Paused", id: "Dijeda" },
  "paused.person": {
    en: "A member paused this webhook.",
    id: "Seorang anggota menjeda webhook ini.",
  },
  "paused.gone": {
    en: "Paused because the receiver answered 410 Gone.",
    id: "Dijeda karena penerima menjawab 410 Gone.",
  },
  "paused.failing": {
    en: "Paused because every attempt failed for a day.",
    id: "Dijeda karena semua percobaan gagal selama sehari.",
  },
  "paused.access": {
    en: "Paused because the member who saved it may no longer manage webhooks. Check its address before you take it over.",
    id: "Dijeda karena anggota yang menyimpannya tidak lagi boleh mengelola webhook. Periksa alamatnya sebelum Anda mengambil alih.",
  },
  pausedHint: {
    en: "Events that happen meanwhile are not kept. After you resume it, you can replay what is in the log.",
    id: "Peristiwa selama dijeda tidak disimpan. Setelah dilanjutkan, Anda dapat mengirim ulang yang ada di log.",
  },
  pause: { en: "Pause", id: "Jeda" },
  pauseTitle: { en: "Pause {{name}}?", id: "Jeda {{name}}?" },
  pauseHint: {
    en: "Waiting deliveries are given up, and events are not kept until it is resumed.",
    id: "Kiriman yang menunggu dihentikan, dan peristiwa tidak disimpan sampai webhook dilanjutkan.",
  },
  resume: { en: "Resume", id: "Lanjutkan" },
  test: { en: "Send a test", id: "Kirim pesan uji" },
  queued: {
    en: "Queued. The log will show the answer.",
    id: "Masuk antrean. Jawabannya akan tampil di log.",
  },
  delete: { en: "Delete", id: "Hapus" },
  deleteTitle: { en: "Delete {{name}}?", id: "Hapus {{name}}?" },
  deleteHint: {
    en: "Its log and its waiting deliveries go with it.",
    id: "Log dan kiriman yang masih menunggu ikut terhapus.",
  },
  rotate_secret: { en: "Replace secret", id: "Ganti kunci rahasia" },
  rotate_secretTitle: {
    en: "Replace the secret of {{name}}?",
    id: "Ganti kunci rahasia {{name}}?",
  },
  rotate_secretHint: {
    en: "For {{hours}} hours each delivery is signed with both the new secret and the present one, so that you can update the receiver.",
    id: "Selama {{hours}} jam, tiap kiriman ditandatangani dengan kunci baru dan kunci saat ini, agar Anda sempat memperbarui penerima.",
  },
  secretOf: { en: "Signing secret of {{name}}", id: "Kunci rahasia {{name}}" },
  shownOnce: {
    en: "Copy it now. It is not shown again.",
    id: "Salin sekarang. Kunci ini tidak akan ditampilkan lagi.",
  },
  secretHint: {
    en: "Give it to any Standard Webhooks library, which then checks that each request comes from here.",
    id: "Berikan ke pustaka Standard Webhooks mana pun untuk memeriksa bahwa tiap permintaan berasal dari sini.",
  },
  copySecret: { en: "Copy secret", id: "Salin kunci" },

  log: { en: "Deliveries", id: "Kiriman" },
  noDeliveries: { en: "Nothing sent yet", id: "Belum ada kiriman" },
  noDeliveriesHint: {
    en: "Send a test to see that it arrives. Deliveries are listed for {{days}} days.",
    id: "Kirim pesan uji untuk memastikan pesan sampai. Kiriman tercatat selama {{days}} hari.",
  },
  event: { en: "Event", id: "Peristiwa" },
  time: { en: "Time", id: "Waktu" },
  waiting: { en: "Waiting", id: "Menunggu" },
  delivered: { en: "Delivered", id: "Terkirim" },
  failed: { en: "Failed", id: "Gagal" },
  attempts: { en: "Attempts", id: "Percobaan" },
  idHeader: { en: "The header webhook-id", id: "Header webhook-id" },
  lastTry: { en: "Last try", id: "Percobaan terakhir" },
  nextTry: { en: "Next try", id: "Percobaan berikutnya" },
  answer: { en: "Start of the answer", id: "Awal jawaban" },
  payload: {
    en: "Event as JSON, without any title",
    id: "Peristiwa dalam JSON, tanpa judul",
  },
  copy: { en: "Copy", id: "Salin" },
  actions: { en: "Actions", id: "Tindakan" },
  details: { en: "Details", id: "Rincian" },
  replay: { en: "Replay", id: "Kirim ulang" },
  close: { en: "Close", id: "Tutup" },
});
