import { OPEN_STATUSES } from "@ronda/domain";
import { and, eq, inArray, notInArray, sql } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { auditAccount } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { eraseFiles } from "../../platform/erase-files";
import { conflict } from "../../platform/errors";
import { idempotencyKeys } from "../../platform/idempotency.table";
import { mails } from "../../platform/mail/mail.table";
import { updateUser } from "../accounts/account-records";
import type { UserRow } from "../accounts/accounts.table";
import { closeAccount } from "../accounts/close-account";
import { bankAccounts } from "../bank-accounts/bank-accounts.table";
import { syncClocks } from "../clocks/sync-clocks";
import { lockOwnAccount, requirePassword } from "../credentials/proof";
import { files } from "../files/files.table";
import { discardPicture } from "../files/pictures";
import { findUnchecked } from "../findings/finding-records";
import { findingFiles, findings } from "../findings/findings.table";
import { invitations } from "../invitations/invitations.table";
import { kycChecks } from "../kyc/kyc.table";
import { withBooks } from "../ledger/post-entry";
import { programMembers } from "../members/members.table";
import { notifications } from "../notifications/notifications.table";
import { programFollowers } from "../programs/programs.table";
import { forgetRequestsFrom } from "../requests/forget-requests";
import { giveBackShares } from "../shares/answer-share";
import { changingTeam } from "../team/changing-team";
import { testCredentials } from "../test-credentials/test-credentials.table";
import { obstacleToDeleting } from "./deletion-preview";

const ANONYMOUS = "Deleted user";

export async function deleteAccount(
  ctx: Context,
  asker: Actor,
  password: string | undefined,
): Promise<void> {
  await requirePassword(ctx, asker, password);
  await ctx.db.transaction(async () => {
    // Two people who wrote to each other change the same notifications.
    await takeTurn(ctx.db, "ronda.deletion");
    return asker.companyId
      ? changingTeam(ctx, asker, (actor) => erase(ctx, actor))
      : erase(ctx, asker);
  });
}

async function erase(ctx: Context, actor: Actor) {
  const orphans = await tidyFindings(ctx, actor.id);
  const user = await lockOwnAccount(ctx, actor);
  await requireDeletable(ctx, user);
  await eraseRecords(ctx, user);
  await forgetAuthor(ctx, user);
  if (user.isEmailVerified) await forgetRequestsFrom(ctx, user.email);
  // A reward being granted now comes wholly before this, or not at all. It is
  // late because all money waits from here on.
  if (user.role === "guardian")
    await withBooks(ctx, () => requireDeletable(ctx, user));

  await closeAccount(ctx, user);
  await anonymise(ctx, user);
  for (const { id } of orphans)
    await syncClocks(ctx, await findUnchecked(ctx, id));
  await auditAccount(ctx, actor, "user.deleted", user);
  await discardPicture(ctx, user.photo);
}

async function requireDeletable(ctx: Context, user: UserRow) {
  const obstacle = await obstacleToDeleting(ctx, user);
  if (obstacle) throw conflict("cannot_delete", obstacle);
}

/** Drafts go, and nothing waits for an answer that will not come. Returns the open findings. */
async function tidyFindings(ctx: Context, reporterId: string) {
  const { db } = ctx;
  const isTheirs = eq(findings.reporterId, reporterId);
  await db.delete(findings).where(and(isTheirs, eq(findings.status, "draft")));
  await giveBackShares(ctx, reporterId);
  return db
    .update(findings)
    .set({ needsInfo: false })
    .where(and(isTheirs, inArray(findings.status, [...OPEN_STATUSES])))
    .returning({ id: findings.id });
}

/** What is theirs alone. */
async function eraseRecords(ctx: Context, { id, email }: UserRow) {
  const { db } = ctx;
  await db.delete(mails).where(eq(mails.recipient, email));
  for (const table of [
    bankAccounts,
    invitations,
    programMembers,
    programFollowers,
    idempotencyKeys,
  ]) {
    await db.delete(table).where(eq(table.userId, id));
  }
  await db.delete(testCredentials).where(eq(testCredentials.guardianId, id));

  const evidence = db.select({ id: findingFiles.fileId }).from(findingFiles);
  const isLoose = and(
    eq(files.uploaderId, id),
    eq(files.isPublic, false),
    notInArray(files.id, evidence),
  );
  const erased = [
    ...(await db.delete(files).where(isLoose).returning()),
    ...(await db.delete(kycChecks).where(eq(kycChecks.userId, id)).returning()),
  ];
  await eraseFiles(ctx, ...erased.map((row) => row.id));
}

function anonymise(ctx: Context, { id }: UserRow) {
  return updateUser(ctx, id, {
    fullName: ANONYMOUS,
    username: null,
    isDeleted: true,
    isKycVerified: false,
    lastSignedInAt: null,
  });
}

async function forgetAuthor(ctx: Context, { id }: UserRow) {
  const { message } = notifications;
  await ctx.db
    .update(notifications)
    .set({
      message: sql`${message} || jsonb_build_object('author', ${ANONYMOUS}::text)`,
    })
    .where(sql`${message} ->> 'authorId' = ${id}`);
}
