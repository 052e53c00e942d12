import type { PublicProfile } from "@ronda/contract";
import { standingOf, type RejectReason } from "@ronda/domain";
import { and, desc, eq, inArray } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { countWhere } from "../../platform/database/aggregates";
import { single } from "../../platform/database/db";
import { notFound } from "../../platform/errors";
import { companies, users } from "../accounts/accounts.table";
import {
  findingParticipants as participants,
  findings,
} from "../findings/findings.table";
import { versionInForce } from "../programs/program-records";
import { programs, programVersions } from "../programs/programs.table";
import { ladderOf } from "../ranks/ranks.queries";
import { isPublicFinding, isPublicGuardian } from "./reputation.policy";
import { isAcceptedFinding, platformScores, standingIn } from "./standings";

/** A duplicate, an informative or a withdrawn report was not wrong. */
const INVALID: RejectReason[] = ["out_of_scope", "not_reproducible", "spam"];

export async function publicProfileOf(
  ctx: Context,
  username: string,
): Promise<PublicProfile> {
  const [user] = await ctx.db
    .select()
    .from(users)
    .where(and(eq(users.username, username), isPublicGuardian));
  if (!user) throw notFound();
  const { own: place } = await standingIn(ctx, platformScores("all"), user.id);
  const { fullName: full_name, bio, website } = user;

  return {
    _id: user.id,
    username,
    photo: user.photo,
    details: user.hasPublicDetails ? { full_name, bio, website } : null,
    skills: user.skills,
    is_verified_kyc: user.isKycVerified,
    joined_at: user.createdAt.toISOString(),
    ...standingOf((place?.hundredths ?? 0) / 100, await ladderOf(ctx)),
    position: place?.position ?? null,
    ...(await recordOf(ctx, user.id)),
    thanks: await thanksTo(ctx, user.id),
  };
}

const publicFindingsOf = (guardianId: string) =>
  and(eq(participants.userId, guardianId), isPublicFinding);

async function recordOf(ctx: Context, guardianId: string) {
  const { accepted, invalid } = single(
    await ctx.db
      .select({
        accepted: countWhere(isAcceptedFinding),
        invalid: countWhere(inArray(findings.rejectReason, INVALID)),
      })
      .from(participants)
      .innerJoin(findings, eq(findings.id, participants.findingId))
      .where(publicFindingsOf(guardianId)),
  );
  const judged = accepted + invalid;
  const accuracy = judged ? Math.round((accepted / judged) * 1000) / 10 : null;
  return { accepted, accuracy };
}

/** Only for fixes, so that no profile points to a flaw that is still open. */
function thanksTo(ctx: Context, guardianId: string) {
  return ctx.db
    .select({
      _id: programs.id,
      name: programVersions.name,
      company_name: companies.name,
      logo: companies.logo,
      fixed: countWhere(),
    })
    .from(participants)
    .innerJoin(findings, eq(findings.id, participants.findingId))
    .innerJoin(programs, eq(programs.id, findings.programId))
    .innerJoin(programVersions, versionInForce)
    .innerJoin(companies, eq(companies.id, programs.companyId))
    .where(and(publicFindingsOf(guardianId), eq(findings.resolution, "fixed")))
    .groupBy(programs.id, programVersions.id, companies.id)
    .orderBy(desc(countWhere()), programVersions.name, programs.id);
}
