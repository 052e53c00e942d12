export const TAB_TITLES = {
  platform: { en: "Configuration", id: "Konfigurasi" },
  site: { en: "Public site", id: "Situs publik" },
  ranks: { en: "Ranks", id: "Peringkat" },
  mail: { en: "Mail", id: "Email" },
};
