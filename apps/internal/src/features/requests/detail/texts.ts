import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("request-detail", {
  requests: { en: "Requests", id: "Permintaan" },
  wanted: { en: "What is asked", id: "Yang diminta" },
  start: { en: "Wished start", id: "Usulan tanggal mulai" },
  end: { en: "Wished end", id: "Usulan tanggal selesai" },
  notes: { en: "Notes", id: "Catatan" },
  message: { en: "Message", id: "Pesan" },
  interests: { en: "Wants to see", id: "Ingin melihat" },
  preferredAt: { en: "Wished time", id: "Usulan waktu" },
  noAnswers: {
    en: "The sender did not share their answers to the questionnaire.",
    id: "Pengirim tidak membagikan jawaban kuesionernya.",
  },
  unnamed: { en: "Not named", id: "Tanpa nama" },
  asMade: {
    en: "At the prices of the day it was sent.",
    id: "Menurut harga saat permintaan dikirim.",
  },
  noEstimate: {
    en: "Prices were not published, so the sender saw no estimate.",
    id: "Harga belum diterbitkan, jadi pengirim tidak melihat estimasi.",
  },
  contact: { en: "Contact", id: "Kontak" },
  unproved: {
    en: "Typed by a visitor, and not verified.",
    id: "Diisi oleh pengunjung, belum diverifikasi.",
  },
  name: { en: "Name", id: "Nama" },
  email: { en: "E-mail", id: "Email" },
  phone: { en: "Phone", id: "Telepon" },
  company: { en: "Company", id: "Perusahaan" },
  accountIn: { en: "Has an account in", id: "Punya akun di" },

  "converted.title": {
    en: "This request is now a program",
    id: "Permintaan ini sudah menjadi program",
  },
  openProgram: { en: "Open the program", id: "Buka program" },
  discarded: {
    en: "The draft made of this request was deleted. Create another, or close the request.",
    id: "Draf dari permintaan ini sudah dihapus. Buat draf baru, atau tutup permintaannya.",
  },
  closedFor: { en: "Closed: {{reason}}", id: "Ditutup: {{reason}}" },
  "new.title": {
    en: "The contact has no company account",
    id: "Kontak ini belum punya akun perusahaan",
  },
  "new.hint": {
    en: "A program belongs to a company. Invite them to create one, or choose their company under Create program if it is here already.",
    id: "Setiap program dimiliki perusahaan. Undang mereka membuat akun, atau pilih perusahaannya di Buat program jika sudah terdaftar.",
  },
  "invited.title": {
    en: "{{email}} was invited on {{date}}",
    id: "{{email}} diundang pada {{date}}",
  },
  "invited.hint": {
    en: "Once they have an account, this request awaits review again.",
    id: "Setelah akunnya dibuat, permintaan ini kembali menunggu tinjauan.",
  },

  invite: { en: "Invite to sign up", id: "Undang mendaftar" },
  inviteAgain: { en: "Invite again", id: "Undang lagi" },
  inviteEffect: {
    en: "They get a link, good for 7 days, that makes them the owner of a new company. It works while registration is closed too, and replaces any earlier link.",
    id: "Mereka menerima tautan yang berlaku 7 hari untuk menjadi pemilik perusahaan baru. Tautan ini berfungsi meski pendaftaran ditutup, dan menggantikan tautan sebelumnya.",
  },
  companyName: { en: "Company name", id: "Nama perusahaan" },
  sendInvitation: { en: "Send invitation", id: "Kirim undangan" },
  invited: { en: "Invitation sent", id: "Undangan terkirim" },

  convert: { en: "Create program", id: "Buat program" },
  convertEffect: {
    en: "This makes a draft with the request's targets, days and dates, which the company can see. The notes go into its scope details, which guardians will read.",
    id: "Draf dibuat dari target, jumlah hari, dan tanggal permintaan ini, dan dapat dilihat perusahaan. Catatannya masuk ke rincian cakupan, yang kelak dibaca guardian.",
  },
  suggestion: {
    en: "Suggested because the contact's address has an account there. Anyone can type an address, so check with the company first.",
    id: "Disarankan karena alamat kontak terdaftar di perusahaan itu. Siapa pun bisa mengetik alamat, jadi pastikan dulu kepada perusahaannya.",
  },
  programName: { en: "Program name", id: "Nama program" },
  createDraft: { en: "Create draft", id: "Buat draf" },

  close: { en: "Close request", id: "Tutup permintaan" },
  closeQuestion: { en: "Close {{reference}}?", id: "Tutup {{reference}}?" },
  closeEffect: {
    en: "It cannot be reopened, and any invitation stops working.",
    id: "Permintaan tidak dapat dibuka lagi, dan undangannya tidak berlaku.",
  },
  closeForGood: {
    en: "It cannot be reopened.",
    id: "Permintaan tidak dapat dibuka lagi.",
  },
  companyReads: {
    en: "The company reads this.",
    id: "Alasan ini dibaca perusahaan.",
  },
  visitorUntold: {
    en: "For staff only. The visitor is not told.",
    id: "Hanya untuk staf. Pengunjung tidak diberi tahu.",
  },
  closed: { en: "Request closed", id: "Permintaan ditutup" },
});
