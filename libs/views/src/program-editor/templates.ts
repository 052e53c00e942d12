import {
  EMPTY_RICH_TEXT,
  isBlank,
  LANGUAGES,
  plainTextOf,
  standardBountyTerms,
  standardConfidentiality,
  standardDisclosureTerms,
  standardPentestTerms,
  standardProfilingTerms,
  type Language,
  type RichText,
} from "@ronda/domain";
import type { EditorValues } from "./editor-values";

export const PROSE_NAMES = ["policy", "scope", "confidentiality"] as const;
export type ProseName = (typeof PROSE_NAMES)[number];

export type Template = Pick<EditorValues, "about" | ProseName>;
type Subject = Pick<EditorValues, "type" | "company">;

const STANDARD = {
  bbp: standardBountyTerms,
  vdp: standardDisclosureTerms,
  cpp: standardPentestTerms,
  pva: standardPentestTerms,
  ppp: standardPentestTerms,
  profile: standardProfilingTerms,
};

/** Empty until there is a company for the texts to name. */
export function templateFor(subject: Subject, language: Language): Template {
  const { type, company } = subject;
  if (!company) {
    const none = EMPTY_RICH_TEXT;
    return { about: "", policy: none, scope: none, confidentiality: none };
  }
  const { about, policy, scopeNotes } = STANDARD[type](company.name, language);
  const confidentiality = standardConfidentiality(company.name, language);
  return { about, policy, scope: scopeNotes, confidentiality };
}

export function sameWords(one: RichText, other: RichText): boolean {
  return plainTextOf(one) === plainTextOf(other);
}

/** Whether a template would replace something that a person wrote. */
export function isOwnText(values: EditorValues, name: ProseName): boolean {
  const templates = LANGUAGES.map((language) => templateFor(values, language));
  return (
    !isBlank(values[name]) &&
    !templates.some((template) => sameWords(values[name], template[name]))
  );
}
