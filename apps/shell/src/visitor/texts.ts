import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("visitor", {
  full_name: { en: "Full name", id: "Nama lengkap" },
  company_name: { en: "Company name", id: "Nama perusahaan" },
  email: { en: "Work e-mail", id: "Email kantor" },
  phone: { en: "Phone (optional)", id: "Telepon (opsional)" },
  afterSending: {
    en: "Staff will read it and write to {{email}}. No confirmation comes by mail, so keep this number.",
    id: "Staf akan membacanya, lalu menghubungi {{email}}. Tidak ada email konfirmasi, jadi simpan nomor ini.",
  },
});
