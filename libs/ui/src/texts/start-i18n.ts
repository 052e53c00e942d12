import { DEFAULT_LANGUAGE, type Language } from "@ronda/domain";
import i18next from "i18next";
import { initReactI18next } from "react-i18next";

/** Called once, before the first render. Features bring their own texts. */
export function startI18n(language: Language): void {
  void i18next.use(initReactI18next).init({
    lng: language,
    fallbackLng: DEFAULT_LANGUAGE,
    resources: {},
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    // React escapes what it renders; a second escape would garble users' text.
    interpolation: { escapeValue: false },
  });
}
