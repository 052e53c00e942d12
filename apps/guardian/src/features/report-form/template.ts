import {
  isBlank,
  LANGUAGES,
  plainTextOf,
  type Block,
  type Language,
  type Localized,
  type RichText,
} from "@ronda/domain";

const LINE: Block = { type: "paragraph", data: { text: "" } };
const STEPS: Block = { type: "list", data: { style: "ordered", items: [""] } };

const SECTIONS: { heading: Localized; prompt: Localized; body: Block }[] = [
  {
    heading: { en: "Summary", id: "Ringkasan" },
    prompt: {
      en: "What is wrong, and where?",
      id: "Apa masalahnya, dan di mana?",
    },
    body: LINE,
  },
  {
    heading: { en: "Steps to reproduce", id: "Langkah reproduksi" },
    prompt: { en: "Start from signing in", id: "Mulai dari masuk ke akun" },
    body: STEPS,
  },
  {
    heading: { en: "Expected result", id: "Hasil yang diharapkan" },
    prompt: {
      en: "What should have happened?",
      id: "Apa yang seharusnya terjadi?",
    },
    body: LINE,
  },
  {
    heading: { en: "Actual result", id: "Hasil sebenarnya" },
    prompt: { en: "What happened instead?", id: "Apa yang justru terjadi?" },
    body: LINE,
  },
];

// A draft may have been started in the other language.
const SECTION_BY_HEADING = new Map(
  SECTIONS.flatMap((section) =>
    LANGUAGES.map((language) => [section.heading[language], section]),
  ),
);

export function templateIn(language: Language, summary = [LINE]): RichText {
  const blocks = SECTIONS.flatMap(({ heading, body }, index): Block[] => [
    { type: "header", data: { level: 2, text: heading[language] } },
    ...(index === 0 ? summary : [body]),
  ]);
  // The editor leaves an empty last line out of its value.
  return { blocks: blocks.slice(0, -1) };
}

export function promptsIn(language: Language): Record<string, string> {
  return Object.fromEntries(
    [...SECTION_BY_HEADING].map(([text, { prompt }]) => [
      text,
      prompt[language],
    ]),
  );
}

function isTemplateHeading(block: Block): boolean {
  return block.type === "header" && SECTION_BY_HEADING.has(block.data.text);
}

/** Whether the writer has added any text of their own. */
export function isWritten({ blocks }: RichText): boolean {
  const own = blocks.filter((block) => !isTemplateHeading(block));
  return plainTextOf({ blocks: own }).trim() !== "";
}

/** Drops the template's unanswered sections, so that no reader meets them. */
export function withoutUnanswered({ blocks }: RichText): RichText {
  const sections: Block[][] = [[]];
  for (const block of blocks) {
    if (block.type === "header" && block.data.level <= 2) sections.push([]);
    sections.at(-1)?.push(block);
  }
  const answered = sections.filter(
    ([heading, ...body]) =>
      !(heading && isTemplateHeading(heading) && isBlank({ blocks: body })),
  );
  return { blocks: answered.flat() };
}
