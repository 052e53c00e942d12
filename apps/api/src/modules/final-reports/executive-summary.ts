import { EMPTY_RICH_TEXT, type RichText } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";

export async function summaryFor(
  ctx: Context,
  actor: Actor,
  programId: string,
): Promise<RichText> {
  void [ctx, actor, programId];
  return EMPTY_RICH_TEXT;
}
