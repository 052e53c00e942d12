import type { LibraryWriteUp } from "@ronda/contract";
import { isBlank, plainTextOf, type Language } from "@ronda/domain";
import type { ReportValues } from "../report-values";
import { isWritten, templateIn } from "../template";

export const FILLED_FIELDS = [
  "title",
  "weakness",
  "content",
  "impact",
  "remediation",
  "cvss_string",
] as const;
export type FilledField = (typeof FILLED_FIELDS)[number];

export interface Prefill {
  /** Only the fields that the write-up would change. */
  values: Partial<Pick<ReportValues, FilledField>>;
  /** Those of them that hold something of the writer's. */
  taken: FilledField[];
}

export function prefillOf(
  writeUp: LibraryWriteUp,
  language: Language,
  present: ReportValues,
): Prefill {
  const { title, content, impact, remediation } = writeUp.texts[language];
  // Evidence cannot be typed again, so it outlasts the text around it.
  const filesIn = (name: "content" | "impact" | "remediation") =>
    present[name].blocks.filter(({ type }) => type === "attaches");
  const withFiles = (name: "impact" | "remediation", text: typeof impact) =>
    isBlank(text) ? null : { blocks: [...text.blocks, ...filesIn(name)] };
  const summary = [...content.blocks, ...filesIn("content")];

  const offered = {
    title,
    weakness: writeUp.weakness,
    content: templateIn(language, summary),
    impact: withFiles("impact", impact),
    remediation: withFiles("remediation", remediation),
    cvss_string: writeUp.cvss_string,
  };
  const changed = FILLED_FIELDS.filter(
    (name) => offered[name] && textOf(offered[name]) !== textOf(present[name]),
  );
  return {
    values: Object.fromEntries(changed.map((name) => [name, offered[name]])),
    taken: changed.filter((name) =>
      name === "content" ? isWritten(present.content) : textOf(present[name]),
    ),
  };
}

function textOf(value: ReportValues[FilledField]): string {
  const text = typeof value === "string" ? value : value && plainTextOf(value);
  return text?.trim() ?? "";
}
