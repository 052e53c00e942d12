import type { InputOf, ProgramTerms, updateProgram } from "@ronda/contract";
import { isAssessment, isPublished } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { conflict, forbidden, invalid, stale } from "../../platform/errors";
import { dropInvitations } from "../members/remove-member";
import { announceVersion } from "./announce-program";
import {
  lockProgram,
  requireAction,
  versionById,
  type ProgramRecord,
} from "./program-records";
import { programs } from "./programs.table";
import {
  discardVersion,
  readTerms,
  requireSound,
  storeVersion,
  writeOut,
  type NewVersion,
} from "./terms";

type Edit = InputOf<typeof updateProgram>["body"];

/**
 * Replaces a draft, or puts new terms in force. Findings already submitted keep
 * their own.
 */
export function editProgram(
  ctx: Context,
  actor: Actor,
  id: string,
  { revision, note, ...terms }: Edit,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const program = await lockProgram(ctx, actor, id);
    if (revision !== undefined && revision !== program.revision) throw stale();
    refuseUnlessEditable(program);
    requireAction(actor, program, "edit");
    if (isAssessment(program.type)) throw forbidden();
    requireSound(program.type, terms, { isDraft: program.status === "draft" });
    const isReviewed = program.isReviewed || !actor.companyId;
    if (!isReviewed) requireSupervised(terms);
    const inForce = await readTerms(ctx, program.versionId);
    if (writeOut(terms) === writeOut(inForce)) return;

    const { methodology } = await versionById(ctx, program.versionId);
    await putInForce(
      ctx,
      actor,
      { ...program, isReviewed },
      { ...terms, methodology, note },
    );
    // Accepting one later would open the versions of the private time, on no terms.
    if (!terms.is_private) await dropInvitations(ctx, id);
  });
}

/** For a locked program: a new version once it is published, and until then in place of the old. */
export async function putInForce(
  ctx: Context,
  actor: Actor,
  program: ProgramRecord,
  terms: NewVersion,
): Promise<void> {
  const isDraft = !isPublished(program.status);
  const columns = {
    version: program.version + (isDraft ? 0 : 1),
    revision: program.revision + 1,
    isPrivate: terms.is_private,
    isReviewed: program.isReviewed,
  };
  const after = { ...program, ...columns };
  if (isDraft) await discardVersion(ctx, program.versionId);
  await storeVersion(ctx, after, { ...terms, note: isDraft ? "" : terms.note });
  await ctx.db.update(programs).set(columns).where(eq(programs.id, program.id));

  await audit(ctx, actor, {
    action: isDraft ? "program.draft_saved" : "program.version_published",
    subjectId: program.id,
    companyId: program.companyId,
    details: { number: after.version },
  });
  if (!isDraft) await announceVersion(ctx, actor, after);
}

/** Else a company that nobody vetted could grant points to accounts of its own. */
function requireSupervised({ triage_by, is_private }: ProgramTerms): void {
  if (triage_by === "staff" && !is_private) return;
  throw invalid(is_private ? "is_private" : "triage_by", {
    en: "This program opened without a review, so it stays public and triaged by staff. Ask staff to change that.",
    id: "Program ini dibuka tanpa peninjauan, jadi tetap publik dan ditinjau staf. Hubungi staf untuk mengubahnya.",
  });
}

export function refuseUnlessEditable({ status }: ProgramRecord): void {
  if (status === "pending") {
    throw conflict("in_review", {
      en: "This program is being reviewed. Take it back to a draft to edit it.",
      id: "Program ini sedang ditinjau. Kembalikan ke draf untuk menyuntingnya.",
    });
  }
  if (status === "close") {
    throw conflict("closed", {
      en: "A closed program cannot be edited.",
      id: "Program yang sudah ditutup tidak dapat disunting.",
    });
  }
}
