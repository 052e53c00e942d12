import type { Hold } from "@ronda/contract";
import { isStaff } from "@ronda/domain";
import { and, eq, isNotNull, isNull, sql, type SQL } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { prepared } from "../../platform/database/prepared";
import { installation } from "../installation/installation.table";
import { sessions } from "../sessions/sessions.table";
import { secondFactors } from "../two-factor/two-factor.table";
import { companies, companyRoles, users } from "./accounts.table";
import { grantsOf } from "./company-role";

export const hasTwoFactor = sql<boolean>`exists (select from ${secondFactors} where ${and(eq(secondFactors.userId, users.id), isNotNull(secondFactors.enabledAt))})`;

const STANDING = {
  user: {
    id: users.id,
    role: users.role,
    fullName: users.fullName,
    email: users.email,
    language: users.language,
    companyId: users.companyId,
    hasTwoFactor,
  },
  isEmailVerified: users.isEmailVerified,
  companyRole: companyRoles,
  hasIncidentResponse: companies.hasIncidentResponse,
  hasScan: companies.hasScan,
  isRequiredByCompany: companies.isTwoFactorRequired,
  isRequiredOfStaff: installation.isStaffTwoFactorRequired,
};
const itsCompany = eq(companies.id, users.companyId);
const itsRole = eq(companyRoles.id, users.companyRoleId);

const mayAct = and(
  isNull(users.closedAt),
  isNull(users.suspendedAt),
  isNull(companies.suspendedAt),
);

/** Users acting as themselves. Whoever is suspended or gone is left out. */
export async function actorsWhere(
  ctx: Context,
  condition: SQL | undefined,
): Promise<Actor[]> {
  const rows = await selectStandings(ctx).where(and(mayAct, condition));
  return rows.map(actorFrom);
}

export async function actorOf(ctx: Context, userId: string): Promise<Actor> {
  return single(await actorsWhere(ctx, eq(users.id, userId)));
}

const bySession = prepared((db) =>
  db
    .select({
      ...STANDING,
      session: {
        impersonatorId: sessions.impersonatorId,
        createdAt: sessions.createdAt,
      },
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .leftJoin(companies, itsCompany)
    .leftJoin(companyRoles, itsRole)
    .leftJoin(installation, eq(installation.id, true))
    .where(and(mayAct, eq(sessions.id, sql.placeholder("id")))),
);

/** In one read, since every request makes it. */
export async function actorInSession(ctx: Context, id: string) {
  const [row] = await bySession(ctx.db, { id });
  return row && { user: actorFrom(row), session: row.session };
}

function actorFrom(row: Standing): Actor {
  return {
    ...row.user,
    grants: row.companyRole ? grantsOf(row.companyRole) : [],
    features: {
      incident_response: !!row.hasIncidentResponse,
      scan: !!row.hasScan,
    },
    hold: holdOn(row),
    sessionId: null,
    impersonatorId: null,
    tokenScopes: null,
  };
}

export async function mustHaveTwoFactor(ctx: Context, userId: string) {
  return isRequired(
    single(await selectStandings(ctx).where(eq(users.id, userId))),
  );
}

function selectStandings(ctx: Context) {
  return ctx.db
    .select(STANDING)
    .from(users)
    .leftJoin(companies, itsCompany)
    .leftJoin(companyRoles, itsRole)
    .leftJoin(installation, eq(installation.id, true));
}

type Standing = Awaited<ReturnType<typeof selectStandings>>[number];

function isRequired(row: Standing): boolean {
  return isStaff(row.user.role)
    ? !!row.isRequiredOfStaff
    : !!row.isRequiredByCompany;
}

function holdOn(row: Standing): Hold | null {
  if (!row.isEmailVerified) return "verify_email";
  return isRequired(row) && !row.user.hasTwoFactor ? "set_up_two_factor" : null;
}
