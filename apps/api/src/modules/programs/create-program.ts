import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { newReference } from "../../platform/reference";
import { programs } from "./programs.table";
import { writeVersion, type Terms } from "./publish-version";

export type NewProgram = Omit<
  typeof programs.$inferInsert,
  "id" | "reference" | "version" | "createdAt"
>;

export function createProgram(
  ctx: Context,
  actor: Actor,
  settings: NewProgram,
  terms: Terms,
) {
  return ctx.db.transaction(async () => {
    const program = single(
      await ctx.db
        .insert(programs)
        .values({
          ...settings,
          reference: newReference("PRG"),
          version: 1,
          createdAt: ctx.now(),
        })
        .returning(),
    );
    await writeVersion(ctx, actor, program, terms);
    return program;
  });
}
