/** The headings of the menu that several features share. */
export const MENU_GROUPS = {
  pentests: { en: "Pentests", id: "Pentest" },
  platform: { en: "Platform", id: "Platform" },
};
