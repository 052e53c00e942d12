import {
  REQUIRED,
  type createProgram as endpoint,
  type InputOf,
} from "@ronda/contract";
import { isPublished } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { invalid } from "../../platform/errors";
import { newReference } from "../../platform/reference";
import { findCompany } from "../companies/company-records";
import { programs } from "./programs.table";
import { requireSound, storeVersion, type NewVersion } from "./terms";

type Settings = Omit<
  typeof programs.$inferInsert,
  "id" | "reference" | "version" | "isPrivate" | "createdAt"
>;

export async function draftProgram(
  ctx: Context,
  actor: Actor,
  { type, company, ...terms }: InputOf<typeof endpoint>["body"],
): Promise<string> {
  const companyId = await companyToDraftFor(ctx, actor, company);
  const settings = { companyId, type, status: "draft" } as const;
  return (await createProgram(ctx, actor, settings, terms)).id;
}

/** A company's own, or the one that staff name. */
export async function companyToDraftFor(
  ctx: Context,
  actor: Actor,
  company: string | undefined,
) {
  const named = company ?? actor.companyId;
  if (!named) throw invalid("company", REQUIRED);
  return (await findCompany(ctx, actor, named)).id;
}

/** In any status: the caller has decided that the actor may. */
export function createProgram(
  ctx: Context,
  actor: Actor,
  settings: Settings,
  terms: NewVersion,
) {
  const { type, status, companyId } = settings;
  requireSound(type, terms, { isDraft: status === "draft" });

  return ctx.db.transaction(async () => {
    const program = single(
      await ctx.db
        .insert(programs)
        .values({
          ...settings,
          reference: newReference("PRG"),
          version: 1,
          isPrivate: terms.is_private,
          createdAt: ctx.now(),
        })
        .returning(),
    );
    await storeVersion(ctx, program, terms);
    await audit(ctx, actor, {
      action: isPublished(status)
        ? "program.version_published"
        : "program.draft_saved",
      subjectId: program.id,
      companyId,
      details: { number: 1 },
    });
    return program;
  });
}
