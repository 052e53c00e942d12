import type { ProgramStatus } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { findProgram } from "./program-records";
import { programs } from "./programs.table";

export function setProgramStatus(
  ctx: Context,
  actor: Actor,
  id: string,
  status: ProgramStatus,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const program = await findProgram(ctx, actor, id);
    await ctx.db.update(programs).set({ status }).where(eq(programs.id, id));
    await audit(ctx, actor, {
      action: "program.status_changed",
      subjectId: id,
      companyId: program.companyId,
      details: { from: program.status, to: status },
    });
  });
}
