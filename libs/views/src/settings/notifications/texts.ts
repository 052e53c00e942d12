import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("notification-settings", {
  title: { en: "By e-mail", id: "Lewat email" },
  description: {
    en: "The bell shows everything. Choose what also goes to {{email}}. An e-mail names the event and links to it, and never holds a finding's content.",
    id: "Lonceng menampilkan semuanya. Pilih yang juga dikirim ke {{email}}. Email hanya menyebut peristiwa dan tautannya, tidak pernah memuat isi temuan.",
  },
  security: { en: "Account security", id: "Keamanan akun" },
  securityHint: {
    en: "Mail about your password, address and two-factor always comes.",
    id: "Email tentang kata sandi, alamat, dan verifikasi dua langkah selalu dikirim.",
  },
  saved: { en: "Your choices are saved.", id: "Pilihan Anda disimpan." },
});
