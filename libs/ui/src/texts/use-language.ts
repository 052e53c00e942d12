import { DEFAULT_LANGUAGE, isLanguage, type Language } from "@ronda/domain";
import { useTranslation } from "react-i18next";

export function useLanguage(): Language {
  const { language } = useTranslation().i18n;
  return isLanguage(language) ? language : DEFAULT_LANGUAGE;
}
