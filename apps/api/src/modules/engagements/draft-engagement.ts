import type { createEngagement, InputOf } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { companyToDraftFor, createProgram } from "../programs/create-program";
import {
  requireWorkable,
  scheduleColumns,
  versionOf,
} from "./engagement-terms";

export async function draftEngagement(
  ctx: Context,
  actor: Actor,
  { type, company, ...fields }: InputOf<typeof createEngagement>["body"],
): Promise<string> {
  const companyId = await companyToDraftFor(ctx, actor, company);
  requireWorkable(type, fields, { isDraft: true });
  const settings = {
    companyId,
    type,
    status: "draft",
    ...scheduleColumns(fields),
  } as const;
  return (await createProgram(ctx, actor, settings, versionOf(fields))).id;
}
