import { and, eq, ne } from "drizzle-orm";
import { checklistsOf, itemsOf } from "../modules/checklists/checklist-records";
import { markItems, writeNote } from "../modules/checklists/mark-items";
import { findings } from "../modules/findings/findings.table";
import { findProgram } from "../modules/programs/program-records";
import type { Actor } from "../platform/actor";
import type { Context } from "../platform/context";
import type { Pentests } from "./pentests";
import type { Stage } from "./stage";

const NOT_APPLICABLE: Record<string, string> = {
  "WSTG-CONF-09": "We were given no access to the servers.",
  "WSTG-ATHN-08": "Recovery asks no personal questions.",
  "WSTG-INPV-06": "No directory is searched.",
  "WSTG-INPV-16": "We were given no access to the servers.",
  "WSTG-CLNT-08": "No Flash files are served.",
  "WSTG-APIT-01": "There is no GraphQL endpoint.",
};

/** So that the running engagement has an item to start a finding from. */
const UNREPORTED: Record<string, string> = {
  "WSTG-CONF-07": "Only the sign-in page sends HSTS, and for 300 seconds.",
};

export function stageChecklists(stage: Stage, pentests: Pentests): void {
  const { running, completed, earlier } = pentests;
  for (const setting of [running, completed, earlier]) {
    const { members = [], until = 0 } = setting.program;
    stage.at(Math.max(until, 0) + 0.3, (ctx) =>
      work(
        ctx,
        members.map((name) => stage.actor(name)),
        setting.handle.id,
        setting === running,
      ),
    );
  }
}

/** Each target is one member's. An item fails where a finding has its weakness. */
async function work(
  ctx: Context,
  team: Actor[],
  programId: string,
  isRunning: boolean,
) {
  const program = await findProgram(ctx, team[0] ?? null, programId);
  for (const [index, { checklist }] of (
    await checklistsOf(ctx, program)
  ).entries()) {
    const actor = team[index % team.length];
    if (!actor) continue;
    const unmatched = await findingsOn(ctx, checklist);
    const all = itemsOf(checklist);
    const results = all
      .slice(0, isRunning ? all.length * 0.55 : undefined)
      .map(({ number, default_id: id, weakness }) => {
        const at = unmatched.findIndex((one) => one.weakness === weakness);
        const [finding] = at < 0 ? [] : unmatched.splice(at, 1);
        const fault = finding
          ? `${finding.reference}: ${finding.title}`
          : isRunning && UNREPORTED[id];
        if (fault) return { number, status: "failed", note: fault };
        const note = NOT_APPLICABLE[id];
        return { number, status: note ? "not_applicable" : "passed", note };
      });

    for (const status of ["passed", "failed", "not_applicable"] as const) {
      const items = results
        .filter((result) => result.status === status)
        .map(({ number }) => number);
      if (items.length)
        await markItems(ctx, actor, checklist.id, { items, status });
    }
    for (const { number: item, note } of results) {
      if (note)
        await writeNote(ctx, actor, checklist.id, {
          item,
          note,
          previous_note: "",
        });
    }
  }
}

function findingsOn(
  ctx: Context,
  { programId, assetId }: { programId: string; assetId: string },
) {
  const { reference, title, weakness } = findings;
  return ctx.db
    .select({ reference, title, weakness })
    .from(findings)
    .where(
      and(
        eq(findings.programId, programId),
        eq(findings.assetId, assetId),
        eq(findings.isShared, true),
        ne(findings.status, "reject"),
      ),
    )
    .orderBy(findings.createdAt);
}
