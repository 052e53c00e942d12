import type {
  EngagementFields,
  InputOf,
  updateEngagement,
} from "@ronda/contract";
import { isAssessment, isPublished, usesCredit } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { namedFact } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { forbidden, stale } from "../../platform/errors";
import { startChecklists } from "../checklists/start-checklists";
import { drawCredit } from "../credit/change-credit";
import { announce } from "../programs/announce-program";
import { putInForce, refuseUnlessEditable } from "../programs/edit-program";
import {
  lockProgram,
  requireAction,
  versionById,
  type ProgramRecord,
} from "../programs/program-records";
import { programs } from "../programs/programs.table";
import { readTerms, requireSound, writeOut } from "../programs/terms";
import {
  requireWorkable,
  scheduleColumns,
  scheduleOf,
  versionOf,
} from "./engagement-terms";
import { withdrawQuote } from "./quoting";

const LABELS = {
  start_date: { en: "Start", id: "Mulai" },
  end_date: { en: "End", id: "Selesai" },
  duration_in_days: { en: "Days", id: "Hari" },
  duration_in_hours: { en: "Hours", id: "Jam" },
};
const SCHEDULE = Object.keys(LABELS) as (keyof typeof LABELS)[];

export function editEngagement(
  ctx: Context,
  actor: Actor,
  id: string,
  { revision, note, ...fields }: InputOf<typeof updateEngagement>["body"],
): Promise<void> {
  return ctx.db.transaction(async () => {
    const program = await lockProgram(ctx, actor, id);
    if (!isAssessment(program.type)) throw forbidden();
    if (revision !== undefined && revision !== program.revision) throw stale();
    if (actor.companyId || program.status === "close")
      refuseUnlessEditable(program);
    requireAction(actor, program, "edit");
    const stage = { isDraft: program.status === "draft" };
    const terms = { ...versionOf(fields), note };
    requireWorkable(program.type, fields, stage);
    requireSound(program.type, terms, stage);

    const { methodology } = await versionById(ctx, program.versionId);
    const isReworded =
      methodology !== terms.methodology ||
      writeOut(terms) !== writeOut(await readTerms(ctx, program.versionId));
    const isRescheduled = await reschedule(ctx, actor, program, fields);
    if (isReworded) await putInForce(ctx, actor, program, terms);
    if (isReworded && isPublished(program.status))
      await startChecklists(ctx, id);
    if (isReworded || isRescheduled) await withdrawQuote(ctx, id);
  });
}

/** Says whether anything changed. */
async function reschedule(
  ctx: Context,
  actor: Actor,
  program: ProgramRecord,
  fields: EngagementFields,
) {
  const before = scheduleOf(program);
  const changed = SCHEDULE.filter((name) => fields[name] !== before[name]);
  if (!changed.length) return false;

  await ctx.db
    .update(programs)
    .set({ ...scheduleColumns(fields), revision: program.revision + 1 })
    .where(eq(programs.id, program.id));
  await audit(ctx, actor, {
    action: "program.rescheduled",
    subjectId: program.id,
    companyId: program.companyId,
    details: {
      changes: changed.map((name) =>
        namedFact(LABELS[name], String(fields[name] ?? "")),
      ),
    },
  });
  if (!isPublished(program.status)) return true;

  if (usesCredit(program.type) && changed.includes("duration_in_days"))
    await drawCredit(ctx, actor, program, fields.duration_in_days ?? 0);
  await announce(ctx, actor, program, { type: "schedule_changed" });
  return true;
}
