import {
  MAX_TEST_CREDENTIALS,
  type TestCredentialInput,
  type TestSecret,
} from "@ronda/contract";
import { and, eq, ne } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { conflict, forbidden, invalid } from "../../platform/errors";
import { programMembers as members } from "../members/members.table";
import { lockProgram, requireAction } from "../programs/program-records";
import {
  auditCredential,
  findCredential,
  mayReveal,
  presentCredential,
  testSecrets,
} from "./credential-records";
import { testCredentials as credentials } from "./test-credentials.table";

export function createCredential(
  ctx: Context,
  actor: Actor,
  programId: string,
  input: TestCredentialInput,
) {
  return ctx.db.transaction(async () => {
    const program = await lockToManage(ctx, actor, programId);
    const count = await ctx.db.$count(
      credentials,
      eq(credentials.programId, programId),
    );
    if (count >= MAX_TEST_CREDENTIALS) {
      throw conflict("too_many", {
        en: `A program holds at most ${MAX_TEST_CREDENTIALS} test credentials.`,
        id: `Satu program memuat paling banyak ${MAX_TEST_CREDENTIALS} kredensial uji.`,
      });
    }
    const { id } = single(
      await ctx.db
        .insert(credentials)
        .values({ programId, ...(await columnsOf(ctx, programId, input)) })
        .returning(),
    );
    await auditCredential(ctx, actor, "saved", program, input.label);
    return presentCredential(actor, await findCredential(ctx, actor, id));
  });
}

export function updateCredential(
  ctx: Context,
  actor: Actor,
  id: string,
  input: TestCredentialInput,
) {
  return ctx.db.transaction(async () => {
    const { row } = await findCredential(ctx, actor, id);
    const program = await lockToManage(ctx, actor, row.programId);
    await ctx.db
      .update(credentials)
      .set(await columnsOf(ctx, program.id, input))
      .where(eq(credentials.id, id));
    await auditCredential(ctx, actor, "saved", program, input.label);
    return presentCredential(actor, await findCredential(ctx, actor, id));
  });
}

export function deleteCredential(ctx: Context, actor: Actor, id: string) {
  return ctx.db.transaction(async () => {
    const { row } = await findCredential(ctx, actor, id);
    const program = await lockToManage(ctx, actor, row.programId);
    await ctx.db.delete(credentials).where(eq(credentials.id, id));
    await auditCredential(ctx, actor, "deleted", program, row.label);
  });
}

export async function revealCredential(ctx: Context, actor: Actor, id: string) {
  const { row, program } = await findCredential(ctx, actor, id);
  if (!mayReveal(actor, program)) throw forbidden();
  await auditCredential(ctx, actor, "revealed", program, row.label);
  return JSON.parse(
    await testSecrets.open(ctx, row.sealedSecret),
  ) as TestSecret;
}

async function lockToManage(ctx: Context, actor: Actor, programId: string) {
  const program = await lockProgram(ctx, actor, programId);
  return requireAction(actor, program, "manage_credentials");
}

async function columnsOf(
  ctx: Context,
  programId: string,
  { label, guardian, ...secret }: TestCredentialInput,
) {
  if (guardian && !(await isInvitedOrIn(ctx, programId, guardian))) {
    throw invalid("guardian", {
      en: "This guardian is not in the program.",
      id: "Guardian ini bukan anggota program.",
    });
  }
  return {
    label,
    guardianId: guardian,
    sealedSecret: await testSecrets.seal(ctx, JSON.stringify(secret)),
    updatedAt: ctx.now(),
  };
}

function isInvitedOrIn(ctx: Context, programId: string, userId: string) {
  return ctx.db.$count(
    members,
    and(
      eq(members.programId, programId),
      eq(members.userId, userId),
      ne(members.status, "rejected"),
    ),
  );
}
