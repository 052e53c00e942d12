import type { BreachNotice, NoticeLetter } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import { COLORS } from "../pdf/frame";
import { textsIn, type Paper } from "../pdf/paper";
import { isShort, prose } from "./flow";
import { TEXTS } from "./texts";

export function hasGaps({ parts }: NoticeLetter): boolean {
  return parts.some((part) => part.is_missing);
}

/** To paste into a mail or a form. */
export function noticeText({ title, parts }: NoticeLetter): string {
  const paragraphs = parts.map(({ heading, text }) =>
    heading ? `${heading}\n${text}` : text,
  );
  return [title, ...paragraphs].join("\n\n");
}

export function noticePaper(
  { letter, name }: Pick<BreachNotice, "letter" | "name">,
  reference: string,
  language: Language,
): Paper {
  const t = textsIn(language, TEXTS);
  const { title, parts } = letter[language];
  const recipient = name[language].toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const warning = { text: t("incomplete"), bold: true, color: COLORS.error };

  return {
    fileName: `${[t("notice"), ...recipient.slice(0, 6), reference].join("-")}.pdf`,
    language,
    title: `${title} · ${reference}`,
    content: [
      hasGaps(letter[language]) ? warning : [],
      { text: title, fontSize: 16, bold: true, marginBottom: 4 },
      ...parts.map(paragraph),
    ],
  };
}

function paragraph(part: NoticeLetter["parts"][number]): Content {
  const { heading, text, is_missing } = part;
  return {
    stack: [
      heading ? { text: heading, bold: true, marginBottom: 1 } : [],
      prose(text, is_missing ? { color: COLORS.error, bold: true } : {}),
    ],
    fontSize: 10,
    marginTop: 9,
    unbreakable: isShort(text),
  };
}
