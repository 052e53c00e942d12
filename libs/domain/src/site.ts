/** What the platform is called until its operator names it. */
export const DEFAULT_PLATFORM_NAME = "Ronda";

export const sitePath = (page: string) => `/public/${page}`;
export const SITE_HOME_PATH = "/public/home";
export const BOOK_DEMO_PATH = "/public/book-demo";

export const SOCIAL_NETWORKS = [
  "linkedin",
  "x",
  "instagram",
  "facebook",
  "youtube",
  "github",
] as const;
export type SocialNetwork = (typeof SOCIAL_NETWORKS)[number];

export const SITE_LINKS = ["docs", "terms", ...SOCIAL_NETWORKS] as const;
export type SiteLink = (typeof SITE_LINKS)[number];
