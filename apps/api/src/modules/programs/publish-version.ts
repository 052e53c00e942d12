import { eq, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { findProgram } from "./program-records";
import {
  assets,
  programs,
  programScopes,
  programVersions,
} from "./programs.table";

export type Terms = Omit<
  typeof programVersions.$inferInsert,
  "id" | "programId" | "number" | "createdAt"
> & {
  scopes: Omit<
    typeof programScopes.$inferInsert,
    "versionId" | "assetId" | "position"
  >[];
};

/** Puts new terms in force. Findings already submitted keep their own. */
export function publishVersion(
  ctx: Context,
  actor: Actor,
  programId: string,
  terms: Terms,
): Promise<void> {
  return ctx.db.transaction(async () => {
    await findProgram(ctx, actor, programId);
    const program = single(
      await ctx.db
        .update(programs)
        .set({ version: sql`${programs.version} + 1` })
        .where(eq(programs.id, programId))
        .returning(),
    );
    await writeVersion(ctx, actor, program, terms);
  });
}

/** Stores `terms` as the version that `program` names. */
export async function writeVersion(
  ctx: Context,
  actor: Actor,
  program: typeof programs.$inferSelect,
  { scopes, ...terms }: Terms,
): Promise<void> {
  const { id: programId, companyId, version: number } = program;
  const createdAt = ctx.now();
  const { id: versionId } = single(
    await ctx.db
      .insert(programVersions)
      .values({ ...terms, programId, number, createdAt })
      .returning({ id: programVersions.id }),
  );

  for (const [position, scope] of scopes.entries()) {
    const { name, assetType } = scope;
    const { id: assetId } = single(
      await ctx.db
        .insert(assets)
        .values({ companyId, name, assetType, createdAt })
        .onConflictDoUpdate({
          target: [assets.companyId, assets.assetType, assets.name],
          set: { name },
        })
        .returning(),
    );
    await ctx.db
      .insert(programScopes)
      .values({ ...scope, versionId, assetId, position });
  }

  await audit(ctx, actor, {
    action: "program.version_published",
    subjectId: programId,
    companyId,
    details: { number },
  });
}
