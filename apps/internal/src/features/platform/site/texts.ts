import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("platform-site", {
  subtitle: {
    en: "How the platform presents itself to visitors and users.",
    id: "Cara platform ini tampil di hadapan pengunjung dan pengguna.",
  },
  view: { en: "View the site", id: "Lihat situs" },
  identity: { en: "Name and logo", id: "Nama dan logo" },
  identityHint: {
    en: "Shown on every page, in the browser's tab and in mail. A logo is saved as soon as you choose it.",
    id: "Tampil di setiap halaman, tab peramban, dan email. Logo langsung tersimpan begitu dipilih.",
  },
  name: { en: "Platform name", id: "Nama platform" },
  logo: { en: "Logo", id: "Logo" },
  links: { en: "Links", id: "Tautan" },
  linksHint: {
    en: "In the footer; docs and terms are in the account menu too. An empty one is hidden, unless config.json gives it.",
    id: "Tampil di kaki halaman; dokumentasi dan ketentuan juga ada di menu akun. Tautan kosong disembunyikan, kecuali diisi di config.json.",
  },
  offices: { en: "Offices", id: "Kantor" },
  officesHint: {
    en: "Up to {{max}}, in the footer and beside the booking form.",
    id: "Paling banyak {{max}}, tampil di kaki halaman dan di samping formulir demo.",
  },
  office: { en: "Office {{number}}", id: "Kantor {{number}}" },
  place: { en: "City or country", id: "Kota atau negara" },
  address: { en: "Address", id: "Alamat" },
  addOffice: { en: "Add an office", id: "Tambah kantor" },
  removeOffice: {
    en: "Remove office {{number}}",
    id: "Hapus kantor {{number}}",
  },
  save: { en: "Save changes", id: "Simpan perubahan" },
  saved: { en: "Public site saved", id: "Situs publik disimpan" },
});
