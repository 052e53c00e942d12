import { refetchAll } from "@ronda/api-client";
import { LANGUAGE_COOKIE, type Language } from "@ronda/domain";
import i18next from "i18next";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Switches this browser's pages. The shell reads the cookie when it starts. */
export async function showInLanguage(language: Language): Promise<void> {
  document.cookie = `${LANGUAGE_COOKIE}=${language}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
  document.documentElement.lang = language;
  await i18next.changeLanguage(language);
  refetchAll();
}
