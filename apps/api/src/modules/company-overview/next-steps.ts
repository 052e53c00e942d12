import { COMPANY_STEPS, type CompanyStep } from "@ronda/contract";
import type { Permission } from "@ronda/domain";
import { and, eq, ne, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { can, companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { countOf } from "../../platform/database/lists";
import { alertSources } from "../alert-sources/alert-sources.table";
import { assets } from "../assets/assets.table";
import { invitations } from "../invitations/invitations.table";
import { isHeldBy } from "../ledger/ledger.queries";
import { ledgerLines } from "../ledger/ledger.table";
import { programs } from "../programs/programs.table";
import { projects } from "../projects/projects.table";
import { scans } from "../scans/scans.table";
import { findingList, vulnerabilityList } from "./lists";

/** Who may take it, and the rows of which any shows it done. */
type Step = [Permission, SQLWrapper, SQL | undefined];

function stepsOf(companyId: string): Record<CompanyStep, Step> {
  return {
    program: [
      "program:manage",
      programs,
      and(eq(programs.companyId, companyId), ne(programs.status, "draft")),
    ],
    assets: ["program:manage", assets, eq(assets.companyId, companyId)],
    funds: ["wallet:manage", ledgerLines, isHeldBy(companyId)],
    scan: [
      "scan:run",
      sql`${scans} join ${projects} on ${eq(projects.id, scans.projectId)}`,
      and(eq(projects.companyId, companyId), eq(scans.status, "done")),
    ],
    alerts: [
      "incident:manage",
      alertSources,
      eq(alertSources.companyId, companyId),
    ],
    team: [
      "sysconfig:members",
      invitations,
      and(
        eq(invitations.companyId, companyId),
        ne(invitations.status, "withdrawn"),
        // Not the invitation by which staff brought in its first owner.
        sql`${invitations.inviterId} in (select id from users where company_id = ${companyId})`,
      ),
    ],
  };
}

/** Null once the member has anything to chart. */
export async function nextSteps(ctx: Context, actor: Actor) {
  const hasAny = async (from: SQLWrapper, where: SQL | undefined) =>
    (await countOf(ctx.db, sql`select from ${from} where ${where} limit 1`)) >
    0;

  for (const list of [findingList(ctx, actor), vulnerabilityList(ctx, actor)])
    if (await hasAny(list.from, await list.where({}))) return null;

  const all = stepsOf(companyIdOf(actor));
  const steps = [];
  for (const name of COMPANY_STEPS) {
    const [permission, from, where] = all[name];
    if (can(actor, permission))
      steps.push({ name, is_done: await hasAny(from, where) });
  }
  return steps;
}
