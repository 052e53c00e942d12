import { STAFF_ROLES } from "@ronda/domain";
import { eq, inArray } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { PLATFORM_NAME, queueMail } from "../../platform/mail/queue-mail";
import { lockUser, updateUser } from "../accounts/account-records";
import { users } from "../accounts/accounts.table";
import { closeAccount } from "../accounts/close-account";
import { discardPicture } from "../files/pictures";
import { endSessionsOf } from "../sessions/end-session";
import { changingTeam } from "./changing-team";
import { keepLeader } from "./leaders";
import { companyPlace, labelOfPlace } from "./role-records";
import { beyondOwnRole, mayFill, type ReadPlace } from "./team.policy";

/** Someone in the actor's own team, whose place the actor may take from them. */
async function lockTeammate(ctx: Context, actor: Actor, id: string) {
  const user = await lockUser(
    ctx,
    id,
    actor.companyId
      ? eq(users.companyId, actor.companyId)
      : inArray(users.role, STAFF_ROLES),
  );
  const place = user.companyRoleId
    ? await companyPlace(ctx, actor, user.companyRoleId)
    : { role: user.role, companyRole: null };
  if (!mayFill(actor, place)) throw beyondOwnRole();
  return { user, place };
}

export function moveTeammate(
  ctx: Context,
  asker: Actor,
  id: string,
  readPlace: ReadPlace,
): Promise<void> {
  return changingTeam(ctx, asker, async (actor) => {
    const { user, place: from } = await lockTeammate(ctx, actor, id);
    const to = await readPlace();
    if (!mayFill(actor, to)) throw beyondOwnRole();
    const companyRoleId = to.companyRole?.id ?? null;
    if (to.role === user.role && companyRoleId === user.companyRoleId) return;

    await keepLeader(ctx, user);
    await updateUser(ctx, id, { role: to.role, companyRoleId });
    // Staff may be impersonating someone on the strength of their old role.
    if (!companyRoleId) await endSessionsOf(ctx, [id], "access_changed");
    await auditAccount(ctx, actor, "user.role_changed", user, {
      fromRole: labelOfPlace(from),
      toRole: labelOfPlace(to),
    });
  });
}

const REMOVED = {
  subject: {
    en: `You were removed from your team on ${PLATFORM_NAME}`,
    id: `Anda dikeluarkan dari tim Anda di ${PLATFORM_NAME}`,
  },
  paragraphs: [
    {
      en: "Your account is closed. If this is a mistake, ask the team for a new invitation, or tell the platform's staff.",
      id: "Akun Anda telah ditutup. Jika ini keliru, mintalah undangan baru kepada tim, atau hubungi staf platform.",
    },
  ],
};

export async function removeTeammate(
  ctx: Context,
  asker: Actor,
  id: string,
): Promise<void> {
  const { photo } = await changingTeam(ctx, asker, async (actor) => {
    const { user, place } = await lockTeammate(ctx, actor, id);
    await keepLeader(ctx, user);
    await closeAccount(ctx, user);
    await queueMail(ctx, user, REMOVED);
    await auditAccount(ctx, actor, "user.removed", user, {
      fromRole: labelOfPlace(place),
    });
    return user;
  });
  await discardPicture(ctx, photo);
}
