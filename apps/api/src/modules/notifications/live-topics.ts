import type { LiveTopic } from "@ronda/contract";
import { and, eq } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { followsChecklists } from "../checklists/checklist-records";
import { visibleIncidents } from "../incidents/incidents.policy";
import { incidents } from "../incidents/incidents.table";

interface TopicRule {
  /** Asked before each push. */
  mayHear(ctx: Context, actor: Actor, id: string): boolean | Promise<boolean>;
  /** After a push. Changes meanwhile are told as one, since each push makes a page load again. */
  pauseMs: number;
}

export const TOPIC_RULES: Record<LiveTopic, TopicRule> = {
  checklist: { mayHear: followsChecklists, pauseMs: 0 },
  incident: {
    mayHear: async ({ db }, actor, id) =>
      (await db.$count(
        incidents,
        and(eq(incidents.id, id), visibleIncidents(actor)),
      )) > 0,
    pauseMs: 500,
  },
  alerts: {
    mayHear: (_, actor, companyId) =>
      actor.companyId === companyId && can(actor, "incident:read"),
    pauseMs: 3000,
  },
};
