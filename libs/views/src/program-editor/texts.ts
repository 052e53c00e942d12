import { defineTexts } from "@ronda/ui";

export const EDITOR_TEXTS = {
  newTitle: { en: "New program", id: "Program baru" },
  newHint: {
    en: "Name it, list your assets and read the texts. Staff review it before it opens.",
    id: "Beri nama, cantumkan aset, lalu baca teksnya. Staf meninjaunya sebelum program dibuka.",
  },
  editTitle: { en: "Edit program", id: "Ubah program" },
  programs: { en: "Programs", id: "Program" },
  openProgram: { en: "Back to the program", id: "Kembali ke program" },
  locked: {
    en: "This program cannot be edited",
    id: "Program ini tidak dapat diubah",
  },
  inReview: {
    en: "It is waiting for review. It has to be withdrawn or sent back first.",
    id: "Program sedang menunggu ditinjau. Pengajuannya harus ditarik atau dikembalikan dahulu.",
  },
  lockedHint: {
    en: "Only a bounty or disclosure program that is not closed can be.",
    id: "Hanya program bounty atau pengungkapan yang belum ditutup yang dapat diubah.",
  },
  lockedMeanwhile: {
    en: "This program has been sent for review or closed, so these changes cannot be saved now.",
    id: "Program ini telah diajukan atau ditutup, sehingga perubahan ini tidak dapat disimpan sekarang.",
  },
  isLive: {
    en: "This program is published. Nothing changes for guardians until you publish, and you see the difference first.",
    id: "Program ini sudah terbit. Guardian tidak melihat perubahan sebelum Anda menerbitkannya, dan Anda dapat memeriksa perbedaannya dahulu.",
  },

  withdrawsQuote: {
    en: "The company has a quote for these terms. Saving a change withdraws it, and a new one has to be sent.",
    id: "Penawaran untuk ketentuan ini sudah dikirim kepada perusahaan. Menyimpan perubahan akan menariknya, sehingga penawaran baru perlu dikirim.",
  },

  draft: { en: "Save draft", id: "Simpan draf" },
  review: { en: "Send for review", id: "Ajukan untuk ditinjau" },
  save: { en: "Save changes", id: "Simpan perubahan" },
  publish: { en: "Publish changes", id: "Terbitkan perubahan" },
  draftSaved: { en: "Draft saved", id: "Draf disimpan" },
  sentForReview: { en: "Sent for review", id: "Diajukan untuk ditinjau" },
  published: {
    en: "Version {{version}} published",
    id: "Versi {{version}} diterbitkan",
  },
  nothingToPublish: {
    en: "Nothing has changed yet",
    id: "Belum ada yang berubah",
  },
  toFix: { en: "Fix the marked fields.", id: "Perbaiki kolom yang ditandai." },
  unsaved: { en: "Unsaved changes", id: "Ada perubahan yang belum disimpan" },
  allSaved: { en: "No unsaved changes", id: "Semua sudah tersimpan" },

  preview: { en: "Preview", id: "Pratinjau" },
  previewPublic: {
    en: "This is what guardians will read, with your unsaved changes.",
    id: "Inilah yang akan dibaca guardian, termasuk perubahan yang belum Anda simpan.",
  },
  previewPrivate: {
    en: "This is what invited guardians will read, with your unsaved changes.",
    id: "Inilah yang akan dibaca guardian yang diundang, termasuk perubahan yang belum Anda simpan.",
  },
  backToEditing: { en: "Back to editing", id: "Kembali mengubah" },

  publishTitle: {
    en: "Publish version {{version}}?",
    id: "Terbitkan versi {{version}}?",
  },
  publishHint: {
    en: "Guardians see this difference, and followers are told. Findings already submitted keep their terms.",
    id: "Guardian dapat melihat perbedaan ini, dan pengikut program diberi tahu. Temuan yang sudah dikirim tetap memakai ketentuan lamanya.",
  },
  publishNow: { en: "Publish", id: "Terbitkan" },
  note: {
    en: "Note to guardians (optional)",
    id: "Catatan untuk guardian (opsional)",
  },
  noteHint: {
    en: "Say why. It is shown with the version.",
    id: "Jelaskan alasannya. Catatan ini tampil bersama versinya.",
  },
  goesPublic: {
    en: "The program becomes public: anyone can read its policy and scope, without signing in. Unanswered invitations are withdrawn.",
    id: "Program menjadi publik: siapa pun dapat membaca kebijakan dan cakupannya tanpa perlu masuk. Undangan yang belum dijawab ditarik.",
  },
  goesPrivate: {
    en: "The program becomes private: only guardians whom you invite will see it.",
    id: "Program menjadi privat: hanya guardian yang Anda undang yang dapat melihatnya.",
  },
  acceptAgain: {
    en: "Members must accept the new confidentiality terms before they see the scope again.",
    id: "Anggota harus menyetujui ketentuan kerahasiaan yang baru sebelum dapat melihat cakupan lagi.",
  },

  conflict: {
    en: "Someone else saved this program while you were editing. Your changes are still here.",
    id: "Orang lain menyimpan program ini saat Anda mengubahnya. Perubahan Anda masih ada.",
  },
  seeTheirs: { en: "See their changes", id: "Lihat perubahannya" },
  theirChanges: { en: "What they changed", id: "Yang diubah orang lain" },
  mergeHint: {
    en: "Their changes are added to your form. Where you both changed the same thing, yours stays.",
    id: "Perubahan ini digabungkan ke formulir Anda. Jika hal yang sama juga Anda ubah, perubahan Anda yang dipakai.",
  },
  merge: { en: "Combine with mine", id: "Gabungkan" },
};

export const useTexts = defineTexts("program-editor", EDITOR_TEXTS);
