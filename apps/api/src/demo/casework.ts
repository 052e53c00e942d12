import type { IncidentEdit, NewIncident } from "@ronda/contract";
import type { IncidentPhase } from "@ronda/domain";
import { Readable } from "node:stream";
import { escalateAlerts } from "../modules/alerts/escalate-alerts";
import { addEvidence } from "../modules/incident-evidence/add-evidence";
import { addPlaybookTasks } from "../modules/incident-tasks/apply-playbook";
import { taskList } from "../modules/incident-tasks/incident-tasks.queries";
import { completeTask } from "../modules/incident-tasks/tick-tasks";
import { addEvent } from "../modules/incident-timeline/events";
import { changePhase } from "../modules/incidents/change-phase";
import { editIncident } from "../modules/incidents/edit-incident";
import { findIncident } from "../modules/incidents/incident-records";
import type { Actor } from "../platform/actor";
import type { Context } from "../platform/context";
import { single } from "../platform/database/db";
import { addSeconds, HOUR } from "../platform/time";
import type { Stage } from "./stage";

type Step = (ctx: Context, actor: Actor, id: string) => Promise<unknown>;

/** Opens an incident from alerts. What it gives stages the steps of the work on it. */
export function stageIncident(
  stage: Stage,
  daysAgo: number,
  opener: string,
  fields: NewIncident,
  alertsOf: (ctx: Context) => Promise<string[]>,
) {
  let id = "";
  stage.at(daysAgo, async (ctx) => {
    const placed = await escalateAlerts(
      ctx,
      stage.actor(opener),
      await alertsOf(ctx),
      fields,
    );
    id = placed.incident._id;
  });
  return (then: number, handle: string, ...steps: Step[]) =>
    stage.at(then, async (ctx) => {
      for (const step of steps) await step(ctx, stage.actor(handle), id);
    });
}

export const edit =
  (change: Omit<IncidentEdit, "revision">): Step =>
  async (ctx, actor, id) => {
    const { revision } = await findIncident(ctx, actor, id);
    await editIncident(ctx, actor, id, { revision, ...change });
  };

export const takeLead: Step = (ctx, actor, id) =>
  edit({ lead: actor.id })(ctx, actor, id);

export const moveTo =
  (phase: IncidentPhase, note?: string): Step =>
  (ctx, actor, id) =>
    changePhase(ctx, actor, id, { phase, note });

export const follow =
  (name: string): Step =>
  async (ctx, actor, id) => {
    const { playbook } = await taskList(ctx, actor, id);
    const { _id } = single(playbook.filter((one) => one.name.en === name));
    await addPlaybookTasks(ctx, actor, id, _id);
  };

export const finish =
  (finished: IncidentPhase, butFor?: string): Step =>
  async (ctx, actor, id) => {
    for (const { _id, phase, title } of (await taskList(ctx, actor, id)).task)
      if (phase === finished && title.en !== butFor)
        await completeTask(ctx, actor, _id, undefined);
  };

export const happened =
  (hoursBefore: number, text: string): Step =>
  (ctx, actor, id) => {
    const at = addSeconds(ctx.now(), -hoursBefore * HOUR);
    return addEvent(ctx, actor, id, { text, occurred_at: at.toISOString() });
  };

export const keep =
  (name: string, text: string, note: string): Step =>
  (ctx, actor, id) =>
    addEvidence(ctx, actor, id, {
      name,
      bytes: Readable.from([Buffer.from(text)]),
      fields: async () => ({ note }),
    });
