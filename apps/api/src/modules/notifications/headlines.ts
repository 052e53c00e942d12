import type { Localized, TransitionName } from "@ronda/domain";

/** Of the messages that carry no fact. */
// prettier-ignore
export const PLAIN = {
  finding_submitted: { en: "New finding to triage", id: "Temuan baru untuk ditinjau" },
  finding_critical: { en: "Urgent: a new finding claims to be critical", id: "Mendesak: temuan baru diklaim kritis" },
  finding_shared: { en: "A finding awaits your decision", id: "Ada temuan yang menunggu keputusan Anda" },
  finding_assigned: { en: "A finding was assigned to you", id: "Anda menjadi penanggung jawab sebuah temuan" },
  finding_revised: { en: "The reporter edited a finding", id: "Pelapor menyunting temuan" },
  finding_appealed: { en: "The reporter has appealed", id: "Pelapor mengajukan banding" },
  finding_appeal_denied: { en: "Appeal denied", id: "Banding ditolak" },
  finding_escalated: { en: "A decision is overdue, and has gone to the admins", id: "Keputusan lewat tenggat dan diteruskan ke admin" },
  share_offered: { en: "You are offered a share of a finding", id: "Anda ditawari bagian dari sebuah temuan" },
  share_accepted: { en: "A collaborator accepted their share", id: "Kolaborator menerima bagiannya" },
  share_declined: { en: "A collaborator gave up their share", id: "Kolaborator melepas bagiannya" },
  program_invitation: { en: "You are invited to a private program", id: "Anda diundang ke program privat" },
  program_launched: { en: "A company opened a disclosure program", id: "Sebuah perusahaan membuka program pengungkapan" },
  program_owes: { en: "A program needs funds to pay a reward", id: "Sebuah program memerlukan dana untuk membayar imbalan" },
  approval_needed: { en: "A payment needs a second approval", id: "Ada pembayaran yang memerlukan persetujuan kedua" },
  order_declined: { en: "Your order was declined", id: "Instruksi Anda ditolak" },
  kyc_submitted: { en: "An identity check is waiting", id: "Ada verifikasi identitas yang menunggu" },
  kyc_approved: { en: "Your identity is verified", id: "Identitas Anda terverifikasi" },
  kyc_refused: { en: "Your identity check was refused", id: "Verifikasi identitas Anda ditolak" },
  quote_sent: { en: "A quote awaits your answer", id: "Ada penawaran yang menunggu jawaban Anda" },
  quote_accepted: { en: "A company accepted its quote", id: "Sebuah perusahaan menerima penawaran" },
  work_offered: { en: "You are offered an assessment", id: "Anda ditawari sebuah penugasan" },
  work_accepted: { en: "A guardian accepted an assessment", id: "Seorang guardian menerima penugasan" },
  work_declined: { en: "A guardian declined an assessment", id: "Seorang guardian menolak penugasan" },
  schedule_changed: { en: "An assessment's schedule changed", id: "Jadwal sebuah asesmen berubah" },
  engagement_completed: { en: "An assessment is complete", id: "Sebuah asesmen telah selesai" },
  engagement_cancelled: { en: "An assessment was cancelled", id: "Sebuah asesmen dibatalkan" },
  request_received: { en: "New project request", id: "Permintaan proyek baru" },
  request_converted: { en: "Your project request is now a program", id: "Permintaan proyek Anda sudah menjadi program" },
  request_closed: { en: "Your project request was closed", id: "Permintaan proyek Anda ditutup" },
  entry_reported: { en: "A profiling entry awaits review", id: "Ada entri profiling yang menunggu tinjauan" },
  entry_rejected: { en: "A profiling entry was rejected", id: "Sebuah entri profiling ditolak" },
  entry_shared: { en: "New exposure was found", id: "Ditemukan paparan baru" },
  report_published: { en: "A final report is ready", id: "Laporan akhir sudah tersedia" },
  certificate_issued: { en: "A certificate was issued", id: "Sertifikat telah diterbitkan" },
  certificate_revoked: { en: "A certificate was revoked", id: "Sebuah sertifikat dicabut" },
  scan_failed: { en: "A scan failed", id: "Sebuah pemindaian gagal" },
  scan_found: { en: "A scan found new or reopened vulnerabilities", id: "Pemindaian menemukan kerentanan baru atau yang muncul kembali" },
  scan_critical: { en: "Urgent: a scan found a critical vulnerability", id: "Mendesak: pemindaian menemukan kerentanan kritis" },
  vulnerabilities_assigned: { en: "Vulnerabilities were assigned to you", id: "Anda menjadi penanggung jawab kerentanan" },
  webhook_paused: { en: "A webhook was paused, and sends nothing until it is resumed", id: "Sebuah webhook dijeda dan tidak mengirim apa pun sampai dilanjutkan" },
  incident_opened: { en: "An incident was opened", id: "Sebuah insiden dibuka" },
  incident_lead: { en: "You now lead an incident", id: "Anda kini memimpin sebuah insiden" },
  incident_named: { en: "You were added to an incident", id: "Anda ditambahkan ke sebuah insiden" },
  incident_comment: { en: "New comment on an incident", id: "Komentar baru pada insiden" },
  incident_task: { en: "An incident's task was assigned to you", id: "Anda mendapat tugas dalam sebuah insiden" },
  incident_help: { en: "Urgent: a company asks for help with an incident", id: "Mendesak: sebuah perusahaan meminta bantuan menangani insiden" },
  deadline_started: { en: "A legal deadline has started", id: "Tenggat hukum mulai berjalan" },
  deadline_missed: { en: "Urgent: a legal deadline has passed", id: "Mendesak: tenggat hukum telah lewat" },
} satisfies Record<string, Localized>;

// prettier-ignore
export const PROGRAM_NEWS = {
  request_review: { en: "A program awaits approval", id: "Ada program yang menunggu persetujuan" },
  approve: { en: "Your program is approved and open", id: "Program Anda disetujui dan sudah dibuka" },
  send_back: { en: "Your program was sent back for changes", id: "Program Anda dikembalikan untuk diperbaiki" },
  hold: { en: "A program was put on hold", id: "Sebuah program ditangguhkan" },
  resume: { en: "A program is open again", id: "Sebuah program dibuka kembali" },
  close: { en: "A program has closed", id: "Sebuah program ditutup" },
} satisfies Record<string, Localized>;

/** Steps that the new status alone would not explain. */
export const STEPS: Partial<Record<TransitionName, Localized>> = {
  dispute: { en: "Sent back for review", id: "Dikembalikan untuk ditinjau" },
  request_retest: { en: "Ready for a retest", id: "Siap diuji ulang" },
  confirm_fixed: { en: "Fix confirmed", id: "Perbaikan terkonfirmasi" },
  not_fixed: {
    en: "Retest failed: not fixed",
    id: "Uji ulang gagal: belum diperbaiki",
  },
  accept_risk: {
    en: "Closed as an accepted risk",
    id: "Ditutup sebagai risiko yang diterima",
  },
  reopen: { en: "Finding reopened", id: "Temuan dibuka kembali" },
  withdraw: { en: "Finding withdrawn", id: "Temuan ditarik" },
  grant_appeal: { en: "Appeal granted", id: "Banding dikabulkan" },
  rescore: { en: "Finding re-scored", id: "Skor temuan diubah" },
};

/** Each goes before an amount. */
// prettier-ignore
export const SUMS = {
  finding_paid: { en: "Owed reward paid", id: "Imbalan terutang dilunasi" },
  finding_bonus: { en: "You received a bonus", id: "Anda menerima bonus" },
  invoice_paid: { en: "Payment received", id: "Pembayaran diterima" },
  fee_paid: { en: "Assessment fee paid", id: "Honor penugasan dibayar" },
  top_up_requested: { en: "Top-up requested", id: "Isi saldo diajukan" },
  top_up_received: { en: "Funds added", id: "Saldo bertambah" },
  withdrawal_requested: { en: "Withdrawal requested", id: "Penarikan diajukan" },
} satisfies Record<string, Localized>;
