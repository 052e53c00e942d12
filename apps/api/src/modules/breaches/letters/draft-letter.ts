import type { NoticeFacts, NoticeLetter } from "@ronda/contract";
import {
  DATA_KIND_LABELS,
  dayOf,
  GENERAL_DATA_KINDS,
  momentOf,
  SPECIFIC_DATA_KINDS,
  type Language,
} from "@ronda/domain";
import { FORMS, HEADINGS, WORDS } from "./wording";

export interface Brief {
  form: keyof typeof FORMS;
  company: string;
  /** Empty unless it is to one. */
  regulator: string;
  reference: string;
  knownAt: Date;
  date: Date;
  facts: NoticeFacts;
}

type Topic = keyof typeof HEADINGS;
type Part = NoticeLetter["parts"][number];

/** Article 46(2) asks for `data`, `when`, `how` and `handling`. */
const TOPICS: Record<Brief["form"], Topic[]> = {
  subjects: ["data", "when", "how", "handling", "advice", "contact"],
  public: ["data", "when", "how", "handling", "advice", "contact"],
  authority: ["data", "people", "when", "how", "handling", "contact"],
  regulator: ["data", "people", "when", "how", "handling", "contact"],
  incident: ["when", "how", "handling", "contact"],
};

/** It says only what the company wrote, and marks each gap in the text itself. */
export function draftLetter(brief: Brief, language: Language): NoticeLetter {
  const { title, addressee, opening, closing } = FORMS[brief.form];
  const given = { ...brief, knownAt: momentOf(brief.knownAt, language) };
  const say = (word: keyof typeof WORDS) => WORDS[word][language];
  const salutation = addressee
    ? [addressee(given)[language], say("greeting")]
    : [];

  const sections = TOPICS[brief.form].flatMap((topic) => {
    const heading = HEADINGS[topic][language];
    return answersOn(topic, brief.facts, language).map((text, at): Part => ({
      ...(at === 0 && { heading }),
      ...(text
        ? { text }
        : { text: `[${say("missing")}: ${heading}]`, is_missing: true }),
    }));
  });

  const plain = (...texts: string[]) => texts.map((text) => ({ text }));
  return {
    title: title[language],
    parts: [
      ...plain(
        `${dayOf(brief.date, language)}\n${say("reference")}: ${brief.reference}`,
        ...salutation,
        opening(given)[language],
      ),
      ...sections,
      ...plain(closing[language], `${say("farewell")}\n${brief.company}`),
    ],
  };
}

/** A topic's paragraphs, of which an empty one is a gap. */
function answersOn(
  topic: Topic,
  facts: NoticeFacts,
  language: Language,
): string[] {
  if (topic === "data") return dataExposed(facts, language);
  if (topic === "people") return [headCount(facts, language)];
  if (topic === "contact") return [facts.contact];
  return [facts[topic][language]];
}

function dataExposed(facts: NoticeFacts, language: Language): string[] {
  const groups = [
    { label: WORDS.general, kinds: GENERAL_DATA_KINDS },
    { label: WORDS.specific, kinds: SPECIFIC_DATA_KINDS },
  ];
  const lists = groups.flatMap(({ label, kinds }) => {
    const lines = kinds
      .filter((kind) => facts.data_kinds.includes(kind))
      .map((kind) => `- ${DATA_KIND_LABELS[kind][language]}`);
    return lines.length ? [`${label[language]}:`, ...lines].join("\n") : [];
  });
  // Data that is named in one language alone must not drop out of the other.
  const hasOther = Object.values(facts.other_data).some(Boolean);
  return lists.length && !hasOther
    ? lists
    : [...lists, facts.other_data[language]];
}

function headCount({ people, is_estimate }: NoticeFacts, language: Language) {
  if (people === null) return "";
  const unit = { en: people === 1 ? "person" : "people", id: "orang" };
  const count = `${people.toLocaleString(language)} ${unit[language]}.`;
  return is_estimate ? `${WORDS.about[language]} ${count}` : count;
}
