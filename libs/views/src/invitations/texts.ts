import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("invitations", {
  title: { en: "Open invitations", id: "Undangan yang belum dijawab" },
  empty: { en: "No open invitations", id: "Tidak ada undangan yang menunggu" },
  emptyHint: {
    en: "Someone who is invited is listed here until they join.",
    id: "Orang yang diundang tercantum di sini sampai ia bergabung.",
  },
  email: { en: "E-mail", id: "Email" },
  invitedBy: { en: "Invited by {{name}}", id: "Diundang oleh {{name}}" },
  role: { en: "Role", id: "Peran" },
  status: { en: "Status", id: "Status" },
  waiting: { en: "Waiting", id: "Menunggu" },
  expired: { en: "Expired", id: "Kedaluwarsa" },
  invited: { en: "Invited", id: "Diundang" },
  actions: { en: "Actions", id: "Tindakan" },
  resend: { en: "Resend", id: "Kirim ulang" },
  resent: {
    en: "A new link is on its way to {{email}}",
    id: "Tautan baru sedang dikirim ke {{email}}",
  },
  withdraw: { en: "Withdraw", id: "Tarik" },
  withdrawTitle: { en: "Withdraw this invitation?", id: "Tarik undangan ini?" },
  withdrawHint: {
    en: "The link sent to {{email}} will stop working.",
    id: "Tautan yang dikirim ke {{email}} tidak akan berlaku lagi.",
  },
  withdrawn: { en: "Invitation withdrawn", id: "Undangan ditarik" },
});
