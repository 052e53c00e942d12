import { storableText, type Wording } from "@ronda/domain";
import { digestOf } from "../../platform/digest";
import type { Result } from "../scans/observation";
import type { Draft } from "./format";
import { joined, textOf } from "./values";

/** In characters, but for `references`. docs/scan-formats.md states them. */
const LIMITS = {
  title: 300,
  prose: 8000,
  evidencePart: 4000,
  field: 2000,
  references: 20,
};
const CUT_MARK = " […]";

const IDENTITY_TEXTS = [
  "rule",
  "protocol",
  "location",
  "matcher",
  "parameter",
  "method",
  "package",
] as const;
const FACT_TEXTS = ["vector", "version", "fixedVersion"] as const;

const UNNAMED = { en: "Unnamed result", id: "Hasil tanpa nama" };

/** Makes a draft fit to store. */
export function finishResult(draft: Draft): Result {
  const { rule, title, description, remediation, differsBy } = draft;
  // Not a spread, which V8 makes ten times as slow when fields follow it.
  const result: Result = Object.assign({}, draft, {
    rule: rule ?? textOf(title) ?? "unnamed",
    title: cutWording(title ?? rule ?? UNNAMED, LIMITS.title),
    description: description && cutWording(description, LIMITS.prose),
    remediation: remediation && cutWording(remediation, LIMITS.prose),
    evidence: evidenceOf(draft.evidence ?? []),
    references: linksIn(draft.references ?? []),
    differsBy: differsBy ? digestOf(differsBy) : undefined,
  });

  // Two that differ only past the cut stay two.
  const long = IDENTITY_TEXTS.map((key) => result[key]).filter(
    (text) => text && text.length > LIMITS.field,
  );
  if (long.length)
    result.variant = digestOf(JSON.stringify([result.variant, long]));
  for (const key of [...IDENTITY_TEXTS, ...FACT_TEXTS]) {
    const text = result[key];
    if (text) result[key] = cut(text, LIMITS.field);
  }
  return result;
}

function cut(text: string, limit: number): string {
  if (text.length <= limit) return storableText(text);
  const start = text.slice(0, limit).replace(/[\ud800-\udbff]$/, "");
  return storableText(start) + CUT_MARK;
}

const cutWording = (text: Wording, limit: number): Wording =>
  typeof text === "string"
    ? cut(text, limit)
    : { en: cut(text.en, limit), id: cut(text.id, limit) };

/** Each part is cut by itself, so that a long request leaves room for its response. */
function evidenceOf(parts: unknown[]): string | undefined {
  const kept = parts
    .filter(textOf)
    .map((part) => cut(String(part), LIMITS.evidencePart));
  return kept.join("\n\n") || undefined;
}

function linksIn(texts: unknown[]): string[] {
  const links = joined(texts)?.match(/https?:\/\/[^\s<>"]+/gi) ?? [];
  const whole = links
    .filter((link) => link.length <= LIMITS.field)
    .map((link) => link.replace(/,$/, ""));
  return [...new Set(whole)].slice(0, LIMITS.references).map(storableText);
}
