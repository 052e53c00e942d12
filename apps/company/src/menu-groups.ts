/** The headings of the menu that several features share. */
export const MENU_GROUPS = {
  bounty: { en: "Bug bounty", id: "Bug bounty" },
  pentests: { en: "Pentests", id: "Pentest" },
  surface: { en: "Attack surface", id: "Permukaan serangan" },
  company: { en: "Company", id: "Perusahaan" },
};
