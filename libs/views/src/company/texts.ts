import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("company-profile", {
  profile: { en: "Profile", id: "Profil" },
  profileHint: {
    en: "Guardians see the company's name on each of its programs.",
    id: "Guardian melihat nama perusahaan pada setiap programnya.",
  },
  name: { en: "Company name", id: "Nama perusahaan" },
  industry: { en: "Industry", id: "Industri" },
  notGiven: { en: "Not given", id: "Tidak diisi" },
  website: { en: "Website", id: "Situs web" },
  websiteExample: { en: "example.com", id: "contoh.co.id" },
  about: { en: "About", id: "Tentang" },

  location: { en: "Location", id: "Lokasi" },
  address: { en: "Street address", id: "Alamat" },
  city: { en: "City", id: "Kota" },
  province: { en: "Province or state", id: "Provinsi" },
  postalCode: { en: "Postal code", id: "Kode pos" },
  country: { en: "Country", id: "Negara" },
  noCountry: { en: "No country matches.", id: "Tidak ada negara yang cocok." },
  showCountries: { en: "Show countries", id: "Tampilkan daftar negara" },
  hideCountries: { en: "Hide countries", id: "Tutup daftar negara" },

  contact: { en: "Contact person", id: "Narahubung" },
  contactHint: {
    en: "Whom Ronda's staff turn to. Guardians never see this.",
    id: "Orang yang dihubungi staf Ronda. Guardian tidak melihat data ini.",
  },
  contactName: { en: "Contact name", id: "Nama narahubung" },
  contactEmail: { en: "Contact e-mail", id: "Email narahubung" },
  contactPhone: { en: "Contact phone", id: "Telepon narahubung" },

  save: { en: "Save changes", id: "Simpan perubahan" },
  saved: { en: "Company profile saved", id: "Profil perusahaan disimpan" },
});
