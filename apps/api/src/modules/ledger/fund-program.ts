import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { PLATFORM } from "./accounts";
import { postEntry } from "./post-entry";

/** Records money received for a program's budget. */
export function fundProgram(
  ctx: Context,
  actor: Actor,
  program: { id: string; companyId: string },
  amount: number,
): Promise<void> {
  return ctx.db.transaction(async () => {
    await postEntry(ctx, actor, {
      kind: "funding",
      lines: [
        { kind: "bank", ownerId: PLATFORM, amount: -amount },
        { kind: "budget", ownerId: program.id, amount },
      ],
    });
    await audit(ctx, actor, {
      action: "program.funded",
      subjectId: program.id,
      companyId: program.companyId,
      details: { amount },
    });
  });
}
