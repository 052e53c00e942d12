import { REQUIRED, type PhaseMove } from "@ronda/contract";
import { INCIDENT_PHASE_LABELS } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid, stale } from "../../platform/errors";
import { recordEntry } from "../incident-timeline/record-entry";
import { publish } from "../webhooks/publish";
import { changingWithTeam } from "./changing-with-team";
import { followTeam } from "./follow-team";
import { auditIncident, updateIncident } from "./incident-records";
import { incidents } from "./incidents.table";
import { targetsOf } from "./targets";

export function changePhase(
  ctx: Context,
  actor: Actor,
  id: string,
  { phase: to, from: expected, note }: PhaseMove,
): Promise<void> {
  return changingWithTeam(ctx, actor, id, async (incident) => {
    const { phase: from, companyId, phaseChanges } = incident;
    if (to === from || (expected && expected !== from)) throw stale();
    const text = note?.trim() ? note : undefined;
    const [isClosing, isReopening] = [to === "closed", from === "closed"];
    if ((isClosing || isReopening) && !text) throw invalid("note", REQUIRED);

    const now = ctx.now();
    await updateIncident(ctx, id, {
      phase: to,
      phaseChanges: [...phaseChanges, { at: now.getTime(), to }],
      closedAt: isClosing ? now : null,
      targets: isClosing ? await targetsOf(ctx, companyId) : null,
    });
    await recordEntry(ctx, actor, id, {
      type: "phase_changed",
      from,
      to,
      text,
    });
    await auditIncident(ctx, actor, "incident.phase_changed", incident, [
      { label: { en: "Phase", id: "Fase" }, value: INCIDENT_PHASE_LABELS[to] },
    ]);
    await publish(ctx, {
      type: "incident.phase_changed",
      companyId,
      ids: [id],
      facts: () => ({ previous_status: from }),
    });
    // Its lead may have gone while it was closed.
    if (isReopening) await followTeam(ctx, companyId, eq(incidents.id, id));
  });
}
