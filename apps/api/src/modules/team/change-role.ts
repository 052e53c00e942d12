import type { createRole as endpoint, InputOf } from "@ronda/contract";
import { grantOf, nameOfGrant } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import { companyIdOf, type Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, forbidden, taken } from "../../platform/errors";
import {
  companyRoles as roles,
  users,
  type RoleRow,
} from "../accounts/accounts.table";
import { labelOfRole } from "../accounts/company-role";
import { invitations } from "../invitations/invitations.table";
import { changingTeam } from "./changing-team";
import { findRole } from "./role-records";
import { beyondOwnRole, mayEditRole } from "./team.policy";

const MAX_ROLES = 50;

type RoleFields = InputOf<typeof endpoint>["body"];

/** Adds a role or, with an id, replaces one. Returns its id. */
export function saveRole(
  ctx: Context,
  asker: Actor,
  { name, permissions }: RoleFields,
  id?: string,
): Promise<string> {
  return changingTeam(ctx, asker, async (actor) => {
    if (id) await findEditable(ctx, actor, id);
    const names = new Set(permissions.map(nameOfGrant));
    const role: RoleRow = {
      id: id ?? randomUUID(),
      companyId: companyIdOf(actor),
      builtIn: null,
      name,
      grants: [...names].map(grantOf),
    };
    if (!mayEditRole(actor, role)) throw beyondOwnRole();
    await requireRoom(ctx, role);

    await ctx.db
      .insert(roles)
      .values(role)
      .onConflictDoUpdate({ target: roles.id, set: role });
    await audit(ctx, actor, {
      action: id ? "role.changed" : "role.created",
      subjectId: role.id,
      companyId: role.companyId,
      details: { toRole: labelOfRole(role), permissions: [...names] },
    });
    return role.id;
  });
}

export function deleteRole(ctx: Context, asker: Actor, id: string) {
  return changingTeam(ctx, asker, async (actor) => {
    const role = await findEditable(ctx, actor, id);
    const isInvitedTo = and(
      eq(invitations.companyRoleId, id),
      eq(invitations.status, "open"),
    );
    if (
      (await ctx.db.$count(users, eq(users.companyRoleId, id))) ||
      (await ctx.db.$count(invitations, isInvitedTo))
    ) {
      throw conflict("role_in_use", {
        en: "Someone holds this role or is invited to it. Move them first.",
        id: "Peran ini masih dipegang seseorang atau ada dalam undangan. Pindahkan mereka terlebih dahulu.",
      });
    }
    await ctx.db.delete(roles).where(eq(roles.id, id));
    await audit(ctx, actor, {
      action: "role.deleted",
      subjectId: id,
      companyId: role.companyId,
      details: { fromRole: labelOfRole(role) },
    });
  });
}

async function findEditable(ctx: Context, actor: Actor, id: string) {
  const role = await findRole(ctx, actor, id);
  if (role.builtIn) {
    throw forbidden({
      en: "A built-in role cannot be changed.",
      id: "Peran bawaan tidak dapat diubah.",
    });
  }
  if (!mayEditRole(actor, role)) throw beyondOwnRole();
  return role;
}

async function requireRoom(ctx: Context, { id, companyId, name }: RoleRow) {
  const others = (
    await ctx.db.select().from(roles).where(eq(roles.companyId, companyId))
  ).filter((role) => role.id !== id);
  const names = others.flatMap((role) => Object.values(labelOfRole(role)));
  if (names.some((other) => other.toLowerCase() === name.toLowerCase())) {
    throw taken("name", {
      en: "Another role has this name.",
      id: "Nama ini sudah dipakai peran lain.",
    });
  }
  if (others.length >= MAX_ROLES) {
    throw conflict("too_many_roles", {
      en: `A company can have ${MAX_ROLES} roles.`,
      id: `Satu perusahaan dapat memiliki ${MAX_ROLES} peran.`,
    });
  }
}
