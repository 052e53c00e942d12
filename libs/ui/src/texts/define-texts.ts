import { LANGUAGES, type Localized } from "@ronda/domain";
import i18next from "i18next";
import { useTranslation } from "react-i18next";
import { withNameVariable } from "./platform-name";

/** `items_one` and `items_other` are both asked for as `items`, with `count`. */
type WithoutPlural<Key> = Key extends `${infer Base}_${"one" | "other"}`
  ? Base
  : Key;

export type Translate<Texts> = (
  key: WithoutPlural<keyof Texts & string>,
  values?: Record<string, string | number>,
) => string;

/**
 * Declares a feature's texts and returns the hook that reads them. Where one
 * says "Ronda", the reader sees the name that the operator has chosen.
 *
 * The namespace carries the bundling app's name: apps are released separately,
 * and one app's copy of a library must not shadow another's.
 */
export function defineTexts<Texts extends Record<string, Localized>>(
  name: string,
  texts: Texts,
): () => Translate<Texts> {
  const namespace = `${APP_NAME}/${name}`;

  return function useTexts() {
    register(namespace, texts);
    return useTranslation(namespace).t as Translate<Texts>;
  };
}

function register(namespace: string, texts: Record<string, Localized>) {
  for (const language of LANGUAGES) {
    if (i18next.hasResourceBundle(language, namespace)) continue;
    const entries = Object.entries(texts).map(([key, text]) => [
      key,
      withNameVariable(text[language]),
    ]);
    i18next.addResourceBundle(language, namespace, Object.fromEntries(entries));
  }
}
