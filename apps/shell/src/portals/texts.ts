import { defineTexts } from "@ronda/ui";

export const useTexts = defineTexts("portals", {
  "absent.guardian": {
    en: "The guardian portal is not at this address",
    id: "Portal guardian tidak berada di alamat ini",
  },
  "absent.company": {
    en: "The company portal is not at this address",
    id: "Portal perusahaan tidak berada di alamat ini",
  },
  "absent.internal": {
    en: "The back-office is not at this address",
    id: "Portal staf tidak berada di alamat ini",
  },
  elsewhere: {
    en: "It is at {{host}}, where you sign in separately.",
    id: "Portal itu ada di {{host}}. Anda perlu masuk lagi di sana.",
  },
  askForAddress: {
    en: "Use the address that you were given for it, or ask whoever runs this site.",
    id: "Gunakan alamat yang telah diberikan kepada Anda, atau tanyakan kepada pengelola situs ini.",
  },
  goThere: { en: "Go to the portal", id: "Buka portal" },
  logOut: { en: "Log Out", id: "Keluar" },
  home: { en: "Go to Home", id: "Ke Beranda" },
  refused: {
    en: "This portal's version does not fit this site",
    id: "Versi portal ini tidak cocok dengan situs ini",
  },
  refusedText: {
    en: "It was not started, and your data is unchanged. If reloading does not help, send these details to whoever runs this site.",
    id: "Portal tidak dijalankan, dan data Anda tidak berubah. Jika memuat ulang tidak membantu, kirim rincian ini kepada pengelola situs.",
  },
  mismatch: {
    en: "{{name}}: needs {{required}}, found {{offered}}",
    id: "{{name}}: perlu {{required}}, tersedia {{offered}}",
  },
  reload: { en: "Reload", id: "Muat ulang" },
});
