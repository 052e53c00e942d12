import type {
  CompanyRole,
  InputOf,
  listManagedMembers,
  listMembers,
  ResponseOf,
} from "@ronda/contract";
import { BUILT_IN_ROLES } from "@ronda/domain";
import { and, count, eq, sql, type SQL } from "drizzle-orm";
import { allowedOf, companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { holds, matching, oneOf, pageOf } from "../../platform/database/lists";
import { isStanding } from "../accounts/account-records";
import { presentAccountRow } from "../accounts/accounts.presenter";
import {
  companyRoles as roles,
  users,
  type RoleRow,
} from "../accounts/accounts.table";
import { hasTwoFactor } from "../accounts/actors";
import { grantsOf, labelOfRole } from "../accounts/company-role";
import { leadersOf } from "./leaders";
import { mayEditRole, mayFill } from "./team.policy";

export const ACCOUNT_SORTS = {
  id: users.id,
  created_at: users.createdAt,
  full_name: sql`lower(${users.fullName})`,
};

/** A page of a company's members, for the company or for staff. */
export async function pageOfMembers(
  ctx: Context,
  actor: Actor,
  query: Omit<InputOf<typeof listManagedMembers>["query"], "q">,
  chosen: SQL | undefined,
) {
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: ctx.db
      .select({ user: users, role: roles, hasTwoFactor })
      .from(users)
      .innerJoin(roles, eq(roles.id, users.companyRoleId))
      .where(
        and(
          isStanding,
          chosen,
          matching(query.search, users.fullName, users.email),
        ),
      )
      .$dynamic(),
    sorts: ACCOUNT_SORTS,
    unique: users.id,
  });
  const members = rows.map((row) => ({
    ...row,
    shown: {
      ...presentAccountRow(row),
      job_title: row.user.jobTitle,
      role: { _id: row.role.id, name: labelOfRole(row.role)[actor.language] },
    },
  }));
  return { facts, members };
}

const mayAssign = (actor: Actor, companyRole: RoleRow) =>
  mayFill(actor, { role: "company", companyRole });

export async function memberList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listMembers>["query"],
): Promise<ResponseOf<typeof listMembers>> {
  const { facts, members } = await pageOfMembers(
    ctx,
    actor,
    query,
    and(
      eq(users.companyId, companyIdOf(actor)),
      oneOf(roles.id, query.q.role),
      holds(hasTwoFactor, query.q.has_two_factor),
    ),
  );
  const hasOneOwner = (await leadersOf(ctx, actor)).length === 1;
  return {
    ...facts,
    member: members.map(({ shown, role }) => {
      const isLastOwner = hasOneOwner && role.builtIn === "owner";
      const mayMove = mayAssign(actor, role) && !isLastOwner;
      return {
        ...shown,
        allowed_actions: allowedOf({ change_role: mayMove, remove: mayMove }),
      };
    }),
  };
}

export async function roleList(
  ctx: Context,
  actor: Actor,
  id?: string,
): Promise<CompanyRole[]> {
  const rows = await ctx.db
    .select({ role: roles, members: count(users.id) })
    .from(roles)
    .leftJoin(users, and(eq(users.companyRoleId, roles.id), isStanding))
    .where(
      and(
        eq(roles.companyId, companyIdOf(actor)),
        id ? eq(roles.id, id) : undefined,
      ),
    )
    .groupBy(roles.id)
    .orderBy(sql`lower(${roles.name})`);

  const position = ({ builtIn }: RoleRow) =>
    builtIn ? BUILT_IN_ROLES.indexOf(builtIn) : BUILT_IN_ROLES.length;
  return rows
    .toSorted((a, b) => position(a.role) - position(b.role))
    .map(({ role, members }) => ({
      _id: role.id,
      name: labelOfRole(role)[actor.language],
      built_in: role.builtIn,
      permissions: grantsOf(role),
      member_count: members,
      allowed_actions: allowedOf({
        assign: mayAssign(actor, role),
        edit: mayEditRole(actor, role),
        delete: mayEditRole(actor, role) && !members,
      }),
    }));
}
