import {
  severityOf,
  storableText,
  VULNERABILITY_SEVERITIES,
  type VulnerabilitySeverity,
} from "@ronda/domain";
import { notAList } from "./failures";

// A file may hold anything anywhere. These take any value, and give what is usable.

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields =>
  isFields(value) ? value : {};

/** A lone value is a list of one. */
export const listOf = (value: unknown): unknown[] =>
  Array.isArray(value)
    ? value
    : value === undefined || value === null
      ? []
      : [value];

/** To take a broken list of results for an empty one would close them all. */
export function requireList(fields: Fields, key: string): unknown[] {
  const value = fields[key] ?? [];
  if (!Array.isArray(value)) throw notAList(key);
  return value;
}

export function textOf(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return (typeof value === "string" && value.trim()) || undefined;
}

/** For a name that is stored or quoted as it is. */
export function shortText(value: unknown): string | undefined {
  const text = textOf(value);
  return text && storableText(text.slice(0, 200));
}

export const joined = (values: unknown[], separator = "\n\n") =>
  values.map(textOf).filter(Boolean).join(separator) || undefined;

export function integerOf(value: unknown, max = 2 ** 31 - 1) {
  const number = Number(textOf(value));
  const fits = Number.isInteger(number) && number >= 1 && number <= max;
  return fits ? number : undefined;
}

export const portOf = (value: unknown) => integerOf(value, 65_535);

export function scoreOf(value: unknown): number | undefined {
  const score = Number(textOf(value));
  return score >= 0 && score <= 10 ? Math.round(score * 10) / 10 : undefined;
}

export function cvesIn(...values: unknown[]): string[] {
  const text = joined(values.flat())?.toUpperCase();
  return [...new Set(text?.match(/\bCVE-\d{4}-\d{4,12}(?!\d)/g))];
}

/** The first that is named, as in `cwe-079` or `CWE:79`. */
export function weaknessIn(...values: unknown[]): string | undefined {
  const id = joined(values.flat())?.match(/\bCWE[-: ]0*([1-9]\d{0,4})\b/i)?.[1];
  return id && `CWE-${id}`;
}

export const weaknessNumbered = (id: unknown) =>
  weaknessIn(`CWE-${textOf(id)}`);

export function severityNamed(word: unknown): VulnerabilitySeverity {
  const name = textOf(word)?.toLowerCase();
  return (
    VULNERABILITY_SEVERITIES.find((one) => one === name) ?? "informational"
  );
}

/** From 0, for informational, to 4, for critical. */
export const severityRanked = (rank: unknown): VulnerabilitySeverity =>
  VULNERABILITY_SEVERITIES[Number(textOf(rank))] ?? "informational";

export const severityScored = (score: number | undefined) =>
  severityNamed(severityOf(score ?? null));

/** Of a raw HTTP request. */
export const methodOf = (request: unknown) =>
  textOf(request)?.match(/^([A-Z]{3,20}) \S+ HTTP\//)?.[1];
