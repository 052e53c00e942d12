import type { EntityPaste, PasteOutcome } from "@ronda/contract";
import { ENTITY_LIMITS, readPaste, type EntityName } from "@ronda/domain";
import { and, type SQL } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { isAnyOf } from "../../platform/database/bulk";
import { invalid } from "../../platform/errors";
import { entities } from "./entities.table";
import { keyOf, textOf } from "./store-entities";

export function understand({ text, type }: EntityPaste) {
  const named = new Map<string, EntityName & { line: number }>();
  const unread: PasteOutcome["unread"] = [];
  const headings: PasteOutcome["headings"] = [];
  let parts = 0;
  for (const part of readPaste(text, type)) {
    const { line } = part;
    if (++parts > ENTITY_LIMITS.pasted) throw tooMany(line);
    if ("unread" in part) unread.push({ line, text: part.unread });
    else if ("heading" in part) headings.push({ line, text: part.heading });
    else if (!named.has(textOf(part.entity)))
      named.set(textOf(part.entity), { ...part.entity, line });
  }
  return { entities: [...named.values()], unread, headings };
}

const tooMany = (line: number) =>
  invalid("text", {
    en: `One paste takes up to ${ENTITY_LIMITS.pasted} values. Paste the rest, from line ${line}, afterwards.`,
    id: `Satu kali tempel memuat maksimal ${ENTITY_LIMITS.pasted} nilai. Tempel sisanya, mulai baris ${line}, setelah ini.`,
  });

/**
 * A value is new unless someone added it to this very list, which `isAdded`
 * says. Whether the company has met it elsewhere stays untold.
 */
export async function outcomeOf(
  { db }: Context,
  companyId: string,
  paste: ReturnType<typeof understand>,
  isAdded: SQL,
): Promise<PasteOutcome> {
  const keys = paste.entities.map((name) => keyOf(companyId, name));
  const rows = await db
    .select({ type: entities.type, value: entities.value })
    .from(entities)
    .where(and(isAnyOf(entities.key, keys), isAdded));
  const added = new Set(rows.map(textOf));
  return {
    ...paste,
    entities: paste.entities.map((one) => ({
      ...one,
      is_new: !added.has(textOf(one)),
    })),
  };
}
