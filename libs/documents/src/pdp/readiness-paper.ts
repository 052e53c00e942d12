import {
  citePdpDuty,
  PDP_ANSWER_LABELS,
  PDP_CAVEATS,
  PDP_DUTIES,
  PDP_PRIORITY_LABELS,
  PDP_QUESTIONS,
  PDP_SECTION_LABELS,
  type Language,
  type Localized,
  type PdpAnswers,
  type PdpGap,
  type PdpReadiness,
} from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import {
  fact,
  figures,
  heading,
  masthead,
  notes,
  sideBySide,
} from "../pdf/blocks";
import { dayOf } from "../pdf/dates";
import { COLORS } from "../pdf/frame";
import { textsIn, type Paper, type Reader } from "../pdf/paper";

// prettier-ignore
const TEXTS = {
  title: { en: "UU PDP readiness", id: "Kesiapan UU PDP" },
  file: { en: "uu-pdp-readiness", id: "kesiapan-uu-pdp" },
  law: { en: "A self-assessment under Law 27/2022 on Personal Data Protection", id: "Penilaian mandiri menurut UU 27/2022 tentang Pelindungan Data Pribadi" },
  notAdvice: { en: "Not legal advice", id: "Bukan nasihat hukum" },
  score: { en: "Score", id: "Skor" },
  answered: { en: "Questions answered", id: "Pertanyaan terjawab" },
  date: { en: "Date", id: "Tanggal" },
  sections: { en: "Score by section", id: "Skor per bagian" },
  gaps: { en: "Gaps, the most pressing first", id: "Yang perlu dibenahi, mulai dari yang paling mendesak" },
  answer: { en: "Answer", id: "Jawaban" },
  step: { en: "Next step", id: "Langkah berikutnya" },
  others: { en: "Duties with no gap", id: "Kewajiban yang tidak perlu dibenahi" },
} satisfies Record<string, Localized>;

const INKS = { high: COLORS.error, medium: COLORS.warning, low: COLORS.quiet };

export interface ReadinessSheet {
  readiness: PdpReadiness;
  answers: PdpAnswers;
}

export function readinessPaper(sheet: ReadinessSheet, reader: Reader): Paper {
  const { score, unanswered, sections, gaps } = sheet.readiness;
  const { language, now } = reader;
  const t = textsIn(language, TEXTS);
  const label = textsIn(language, PDP_ANSWER_LABELS);
  const total = PDP_DUTIES.length;
  const others = PDP_DUTIES.filter(
    (duty) => !gaps.some((gap) => gap.duty === duty),
  ).map((duty) => [
    `${PDP_QUESTIONS[duty].question[language]} (${citePdpDuty(duty, language)})`,
    label(sheet.answers[duty] ?? "none"),
  ]);

  return {
    fileName: `${t("file")}.pdf`,
    language,
    title: `${t("title")} · ${t("notAdvice")}`,
    content: [
      masthead(t("title"), t("law"), {
        text: t("notAdvice"),
        color: COLORS.warning,
      }),
      sideBySide(
        fact(t("score"), `${score} / 100`),
        fact(t("answered"), `${total - unanswered} / ${total}`),
        fact(t("date"), dayOf(now, language)),
      ),
      heading(t("sections")),
      figures({
        rows: sections.map(({ section, score }) => [
          PDP_SECTION_LABELS[section][language],
          score === null ? label("not_applicable") : `${score} / 100`,
        ]),
      }),
      notes(...Object.values(PDP_CAVEATS).map((caveat) => caveat[language])),
      gaps.length ? heading(t("gaps")) : [],
      gaps.map((gap, index) => gapEntry(gap, index + 1, language)),
      others.length
        ? {
            // They fit on one page, so the heading is never left behind.
            unbreakable: true,
            stack: [
              heading(t("others")),
              figures({ labelShare: 0.84, layout: "dense", rows: others }),
            ],
            fontSize: 8,
          }
        : [],
    ],
  };
}

function gapEntry(gap: PdpGap, number: number, language: Language): Content {
  const t = textsIn(language, TEXTS);
  const { question, why, step } = PDP_QUESTIONS[gap.duty];
  const answer = PDP_ANSWER_LABELS[gap.answer ?? "none"][language];
  const priority = PDP_PRIORITY_LABELS[gap.priority][language];

  return {
    unbreakable: true,
    marginTop: 10,
    stack: [
      { text: `${number}. ${question[language]}`, bold: true },
      {
        text: [
          { text: priority, color: INKS[gap.priority], bold: true },
          ` · ${citePdpDuty(gap.duty, language)} · ${t("answer")}: ${answer}`,
        ],
        fontSize: 8.5,
      },
      { text: why[language], color: COLORS.quiet },
      { text: [{ text: `${t("step")}: `, bold: true }, step[language]] },
    ],
  };
}
