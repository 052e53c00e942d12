import {
  DEFAULT_LANGUAGE,
  DEFAULT_PLATFORM_NAME,
  type Language,
} from "@ronda/domain";
import i18next from "i18next";
import { initReactI18next } from "react-i18next";
import { RENAMED } from "./platform-name";

/** Called once, before the first render. Features bring their own texts. */
export function startI18n(language: Language): void {
  void i18next.use(initReactI18next).init({
    lng: language,
    fallbackLng: DEFAULT_LANGUAGE,
    resources: {},
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    interpolation: {
      // React escapes what it renders; a second escape would garble users' text.
      escapeValue: false,
      defaultVariables: { platformName: DEFAULT_PLATFORM_NAME },
    },
    react: { bindI18n: `languageChanged ${RENAMED}` },
  });
}
