import type { EntityName } from "@ronda/domain";
import { randomUUID } from "node:crypto";
import type { Context } from "../../platform/context";
import { insertMany, isAnyOf } from "../../platform/database/bulk";
import { digestOf } from "../../platform/digest";
import { entities } from "./entities.table";

const textOf = ({ type, value }: EntityName) => `${type} ${value}`;

/** Adds those that the company lacks, and gives a way to each one's id. Call `lockAlerts` first. */
export async function storeEntities(
  ctx: Context,
  companyId: string,
  names: EntityName[],
) {
  const distinct = new Map(names.map((name) => [textOf(name), name]));
  const wanted = [...distinct].map(([text, { type, value }]) => ({
    id: randomUUID() as string,
    type,
    value,
    key: digestOf(`${companyId} ${text}`),
  }));
  const known = await ctx.db
    .select({ id: entities.id, type: entities.type, value: entities.value })
    .from(entities)
    .where(
      isAnyOf(
        entities.key,
        wanted.map(({ key }) => key),
      ),
    );

  const ids = new Map(known.map((one) => [textOf(one), one.id]));
  const added = wanted.filter((one) => !ids.has(textOf(one)));
  for (const one of added) ids.set(textOf(one), one.id);
  const createdAt = ctx.now();
  await insertMany(
    ctx.db,
    entities,
    added.map((one) => ({ companyId, createdAt, ...one })),
  );
  return (name: EntityName) => ids.get(textOf(name)) as string;
}
