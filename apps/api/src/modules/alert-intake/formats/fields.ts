import { REQUIRED } from "@ronda/contract";
import {
  ALERT_LIMITS,
  readEntity,
  storableText,
  type EntityName,
  type EntityType,
} from "@ronda/domain";
import { textOf } from "../../scan-formats/values";
import { badField } from "../problems";

export type Mention = [type: EntityType | undefined, value: unknown];

/** What logs write where they have no value. */
const BLANKS = new Set([
  "-",
  "(unknown)",
  "(null)",
  "N/A",
  "any",
  "0.0.0.0",
  "::",
]);

export function entityIn(...[type, value]: Mention): EntityName | null {
  const text = textOf(value);
  return text && !BLANKS.has(text) ? readEntity(text, type) : null;
}

/** A value that cannot be read is left out: an attacker picks it, and must not get the alert rejected by it. */
export function entitiesIn(mentions: Mention[]): EntityName[] {
  const names = new Map<string, EntityName>();
  for (const mention of mentions) {
    const name = entityIn(...mention);
    if (name) names.set(`${name.type} ${name.value}`, name);
    if (names.size === ALERT_LIMITS.entitiesOfEvent) break;
  }
  return [...names.values()];
}

export const addressIn = (value: unknown) =>
  entityIn("ip", value)?.value ?? null;

/** For a title or a rule. The original event keeps the rest of a long one. */
export function labelIn(field: string, value: unknown): string {
  const text = textOf(value);
  if (!text) throw badField(field, REQUIRED);
  const { title } = ALERT_LIMITS;
  if (text.length <= title) return storableText(text);
  return `${storableText(text.slice(0, title - 1).replace(/\p{Surrogate}$/u, ""))}…`;
}
