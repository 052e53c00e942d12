import { defineTexts } from "@ronda/ui";
import { STEP_TEXTS } from "./step-texts";

export const useTexts = defineTexts("program-managing", {
  ...STEP_TEXTS,
  edit: { en: "Edit", id: "Ubah" },
  more: { en: "More actions", id: "Tindakan lain" },
  publicPage: { en: "Public page", id: "Halaman publik" },
  reason: { en: "Reason", id: "Alasan" },
  optionalReason: { en: "Reason (optional)", id: "Alasan (opsional)" },
  reasonHint: {
    en: "The company and staff read it. Guardians do not.",
    id: "Dibaca oleh perusahaan dan staf, tidak oleh guardian.",
  },

  draft: { en: "This is a draft", id: "Program ini masih draf" },
  draftNext: {
    en: "No guardian sees it until it is sent for review and staff approve it.",
    id: "Guardian baru dapat melihatnya setelah diajukan dan disetujui staf.",
  },
  lacks: {
    en: "Before it can be sent for review, it needs {{things}}.",
    id: "Sebelum dapat diajukan, program ini memerlukan {{things}}.",
  },
  lacksToSubmit: {
    en: "Before it can be submitted, it needs {{things}}.",
    id: "Sebelum dapat diajukan, asesmen ini memerlukan {{things}}.",
  },
  lacks_policy: { en: "a policy", id: "kebijakan" },
  lacks_scopes: { en: "an asset in scope", id: "aset dalam cakupan" },
  lacks_base_price: { en: "a base price", id: "harga dasar" },
  lacks_methodology: { en: "a methodology", id: "metodologi" },
  lacks_start_date: { en: "a start date", id: "tanggal mulai" },
  lacks_end_date: { en: "an end date", id: "tanggal selesai" },
  lacks_duration_in_days: { en: "its days of work", id: "jumlah hari kerja" },
  lacks_duration_in_hours: { en: "its total hours", id: "total jam" },
  sentBack: {
    en: "Staff sent this program back",
    id: "Staf mengembalikan program ini",
  },
  sentBackNext: {
    en: "Once it is edited, it can be sent for review again.",
    id: "Setelah diubah, program dapat diajukan lagi.",
  },
  inReview: { en: "Waiting for review", id: "Menunggu ditinjau" },
  inReviewNext: {
    en: "Staff will approve it, or send it back with a reason. It cannot be edited meanwhile.",
    id: "Staf akan menyetujuinya, atau mengembalikannya dengan alasan. Selama itu program tidak dapat diubah.",
  },
  awaitsYou: {
    en: "This program waits for approval",
    id: "Program ini menunggu persetujuan",
  },
  awaitsYouNext: {
    en: "Check that the assets are the company's, and that the policy protects those who follow it.",
    id: "Pastikan aset-asetnya milik perusahaan, dan kebijakannya melindungi peneliti yang mematuhinya.",
  },
  held: {
    en: "This program is on hold",
    id: "Program ini sedang ditangguhkan",
  },
  heldNext: {
    en: "It takes no new reports. Findings under way carry on.",
    id: "Laporan baru tidak diterima. Temuan yang sudah masuk tetap diproses.",
  },
  heldByStaff: {
    en: "Staff put this program on hold",
    id: "Staf menangguhkan program ini",
  },
  heldByStaffNext: {
    en: "It takes no new reports, and only staff can resume it.",
    id: "Laporan baru tidak diterima, dan hanya staf yang dapat melanjutkannya.",
  },
  heldForFunds: {
    en: "On hold until owed rewards are paid",
    id: "Ditangguhkan sampai imbalan terutang dibayar",
  },
  heldForFundsNext: {
    en: "Its budget could not cover a reward, so it takes no new reports. Once the company allocates enough funds, the guardians are paid and the program reopens by itself.",
    id: "Anggarannya tidak cukup untuk membayar imbalan, sehingga laporan baru tidak diterima. Begitu perusahaan mengalokasikan dana yang cukup, guardian dibayar dan program dibuka lagi secara otomatis.",
  },
  closed: { en: "This program is closed", id: "Program ini sudah ditutup" },
  closedNext: {
    en: "Findings under way carry on.",
    id: "Temuan yang sudah masuk tetap diproses.",
  },
});
