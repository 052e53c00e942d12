import type { EntityName } from "@ronda/domain";
import { randomUUID } from "node:crypto";
import type { Context } from "../../platform/context";
import { insertMany, isAnyOf, updateMany } from "../../platform/database/bulk";
import { digestOf } from "../../platform/digest";
import { entities } from "./entities.table";

export const textOf = ({ type, value }: EntityName) => `${type} ${value}`;

export const keyOf = (companyId: string, name: EntityName) =>
  digestOf(`${companyId} ${textOf(name)}`);

/**
 * Adds those that the company lacks, and gives a way to each one's id. Call
 * `lockAlerts` first, and link each to its alert unless it came `byHand`.
 */
export async function storeEntities(
  { db }: Context,
  companyId: string,
  names: EntityName[],
  { byHand = false } = {},
) {
  const distinct = new Map(names.map((name) => [textOf(name), name]));
  const wanted = [...distinct.values()].map(({ type, value }) => ({
    id: randomUUID() as string,
    companyId,
    type,
    value,
    key: keyOf(companyId, { type, value }),
    isDrawn: !byHand,
  }));
  const { id, type, value, key, isDrawn } = entities;
  const known = await db
    .select({ id, type, value, isDrawn })
    .from(entities)
    .where(
      isAnyOf(
        key,
        wanted.map((one) => one.key),
      ),
    );

  const ids = new Map(known.map((one) => [textOf(one), one.id]));
  const added = wanted.filter((one) => !ids.has(textOf(one)));
  for (const one of added) ids.set(textOf(one), one.id);
  await insertMany(db, entities, added);
  const drawn = byHand ? [] : known.filter((one) => !one.isDrawn);
  await updateMany(
    db,
    entities,
    drawn.map((one) => ({ id: one.id, isDrawn: true })),
  );
  return (name: EntityName) => ids.get(textOf(name)) as string;
}
