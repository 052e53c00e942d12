import type { Localized } from "@ronda/domain";
import { paragraph } from "./markup/paragraphs";
import type { WordPackage } from "./package/word-package";
import { elementsOf } from "./package/xml";
import { compileTemplate } from "./template/compile-template";
import { openTemplate } from "./template/open-template";
import { outsideLinksOf } from "./template/outside-links";
import { FILE_PROBLEMS, MAX_FORM_FIELDS, Unusable } from "./template/problems";
import { syntaxProblemsOf } from "./template/syntax-problems";
import { formFieldOf, problemWith } from "./template/tag-problems";
import { TAGS } from "./template/tags";
import type { Values } from "./values/value-kinds";

const MOST_PROBLEMS = 20;

export interface TemplateCheck {
  /** Its form's fields, in the order in which they first appear. */
  fields: string[];
  /** Empty if it can be used. */
  problems: Localized[];
}

export function checkTemplate(bytes: Uint8Array): TemplateCheck {
  try {
    return { fields: fieldsOf(openTemplate(bytes)), problems: [] };
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    const distinct = new Map(error.problems.map((text) => [text.en, text]));
    return {
      fields: [],
      problems: [...distinct.values()].slice(0, MOST_PROBLEMS),
    };
  }
}

function fieldsOf(word: WordPackage): string[] {
  const { uses } = compiled(word);
  const fields = [...new Set(uses.flatMap((use) => formFieldOf(use) ?? []))];
  const problems = [
    ...outsideLinksOf(word),
    ...uses.flatMap((use) => problemWith(use) ?? []),
  ];
  if (!uses.length) problems.push(FILE_PROBLEMS.noTags);
  if (fields.length > MAX_FORM_FIELDS)
    problems.push(FILE_PROBLEMS.tooManyFields);
  if (problems.length) throw new Unusable(problems);
  if (!fillsCleanly(word, fields)) throw new Unusable([FILE_PROBLEMS.tangled]);
  return fields;
}

function compiled(word: WordPackage) {
  try {
    return compileTemplate(word);
  } catch (error) {
    throw new Unusable(syntaxProblemsOf(error));
  }
}

/** Tries it with everything and with nothing: a section may cut across a link or text box. */
function fillsCleanly(word: WordPackage, fields: string[]): boolean {
  const samples = {
    text: "x",
    block: { write: () => "" },
    list: [{}, {}],
    condition: true,
  };
  const everything: Values = Object.fromEntries([
    ...Array.from(TAGS, ([name, { kind }]) => [name, samples[kind]]),
    ...fields.map((field) => [`form.${field}`, samples.text]),
  ]);
  try {
    for (const values of [everything, {}])
      compileTemplate(word)
        .fill(values, () => paragraph(""))
        .forEach((xml) => elementsOf(xml));
    return true;
  } catch {
    return false;
  }
}
