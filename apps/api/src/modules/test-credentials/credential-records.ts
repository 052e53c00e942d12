import type { TestCredential } from "@ronda/contract";
import { isAssessment } from "@ronda/domain";
import { and, eq, isNull, or, type SQL } from "drizzle-orm";
import { allowedOf, isInPerson, type Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { sealed } from "../../platform/sealed";
import { users } from "../accounts/accounts.table";
import {
  findProgram,
  requireAction,
  type ProgramRecord,
} from "../programs/program-records";
import { allowedProgramActions } from "../programs/programs.policy";
import { testCredentials as credentials } from "./test-credentials.table";

export const testSecrets = sealed("test credential");

/** Of a program whose credentials the actor may read. */
function selectCredentials(ctx: Context, actor: Actor, condition: SQL) {
  const isForThem = or(
    isNull(credentials.guardianId),
    eq(credentials.guardianId, actor.id),
  );
  return ctx.db
    .select({
      row: credentials,
      guardian: { _id: users.id, username: users.username },
    })
    .from(credentials)
    .leftJoin(users, eq(users.id, credentials.guardianId))
    .where(and(condition, actor.role === "guardian" ? isForThem : undefined))
    .orderBy(credentials.label, credentials.id);
}

type CredentialRecord = Awaited<ReturnType<typeof selectCredentials>>[number];

export async function findCredential(ctx: Context, actor: Actor, id: string) {
  const [found] = await selectCredentials(ctx, actor, eq(credentials.id, id));
  if (!found) throw notFound();
  const program = await findProgram(ctx, actor, found.row.programId);
  if (!allowedProgramActions(actor, program).includes("read_credentials")) {
    throw notFound();
  }
  return { ...found, program };
}

/** An engagement's secrets are for its team alone: whoever keeps them cannot read them back. */
export function mayReveal(actor: Actor, { type }: ProgramRecord): boolean {
  return (
    isInPerson(actor) && (actor.role === "guardian" || !isAssessment(type))
  );
}

export function presentCredential(
  actor: Actor,
  { row, guardian, program }: CredentialRecord & { program: ProgramRecord },
): TestCredential {
  const manages = isInPerson(actor) && actor.role !== "guardian";
  return {
    _id: row.id,
    label: row.label,
    guardian,
    updated_at: row.updatedAt.toISOString(),
    allowed_actions: allowedOf({
      reveal: mayReveal(actor, program),
      edit: manages,
      delete: manages,
    }),
  };
}

export async function credentialList(
  ctx: Context,
  actor: Actor,
  programId: string,
) {
  const program = await findProgram(ctx, actor, programId);
  requireAction(actor, program, "read_credentials");
  const rows = await selectCredentials(
    ctx,
    actor,
    eq(credentials.programId, programId),
  );
  return rows.map((row) => presentCredential(actor, { ...row, program }));
}

export function auditCredential(
  ctx: Context,
  actor: Actor,
  event: "saved" | "deleted" | "revealed",
  program: ProgramRecord,
  label: string,
): Promise<void> {
  return audit(ctx, actor, {
    action: `program.credential_${event}`,
    subjectId: program.id,
    companyId: program.companyId,
    details: { credential: label },
  });
}
