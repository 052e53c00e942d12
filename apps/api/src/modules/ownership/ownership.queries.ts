import { REQUIRED, type Ownership } from "@ronda/contract";
import { desc, eq, isNotNull } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { users } from "../accounts/accounts.table";
import { findCompany } from "../companies/company-records";
import {
  managesDomains,
  managesRanges,
  presentDomain,
  presentRange,
} from "./ownership.presenter";
import { addressRanges as ranges, domains } from "./ownership.table";

const revokers = alias(users, "revokers");

export async function ownershipOf(
  ctx: Context,
  actor: Actor,
  companyId = actor.companyId,
): Promise<Ownership> {
  if (!companyId) throw invalid("company", REQUIRED);
  await findCompany(ctx, actor, companyId);
  const claimed = await ctx.db
    .select()
    .from(domains)
    .where(eq(domains.companyId, companyId))
    .orderBy(domains.name);
  const decided = await ctx.db
    .select({
      row: ranges,
      approver: users.fullName,
      revoker: revokers.fullName,
    })
    .from(ranges)
    .innerJoin(users, eq(users.id, ranges.approverId))
    .leftJoin(revokers, eq(revokers.id, ranges.revokerId))
    .where(eq(ranges.companyId, companyId))
    .orderBy(isNotNull(ranges.revokedAt), desc(ranges.approvedAt));
  return {
    domains: claimed.map((domain) => presentDomain(actor, domain)),
    ranges: decided.map((range) => presentRange(actor, range)),
    allowed_actions: allowedOf({
      add_domain: managesDomains(actor),
      approve_range: managesRanges(actor),
    }),
  };
}
