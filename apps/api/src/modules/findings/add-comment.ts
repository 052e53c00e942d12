import type { FindingComment, NewComment } from "@ronda/contract";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { forbidden, invalid } from "../../platform/errors";
import { resolveAttachments } from "../files/resolve-attachments";
import { allowedFindingActions } from "./allowed-actions";
import { announceComment } from "./announce";
import { requireRoom } from "./comment-allowance";
import { linkEvidence } from "./finding-fields";
import { lockFinding } from "./finding-records";
import { presentComment } from "./findings.presenter";
import { eventsWhere } from "./findings.queries";
import { findingEvents, findings } from "./findings.table";

/** Asking for more information flags the finding, until a guardian answers. */
export function addComment(
  ctx: Context,
  actor: Actor,
  findingId: string,
  input: NewComment,
): Promise<FindingComment> {
  const { internal: isInternal, needs_info: asksForInfo } = input;

  return ctx.db.transaction(async () => {
    const finding = await lockFinding(ctx, actor, findingId);
    const action = actionOf(input);
    if (!allowedFindingActions(actor, finding, ctx.now()).includes(action)) {
      throw forbidden();
    }

    const comment = await resolveAttachments(
      ctx,
      actor,
      "content",
      input.content,
    );
    await requireRoom(ctx, actor, findingId, comment);
    const { id } = single(
      await ctx.db
        .insert(findingEvents)
        .values({
          findingId,
          authorId: actor.id,
          comment,
          isInternal,
          asksForInfo,
          createdAt: ctx.now(),
        })
        .returning({ id: findingEvents.id }),
    );
    await linkEvidence(ctx, findingId, [comment], { isInternal });
    if (asksForInfo || actor.role === "guardian") {
      await ctx.db
        .update(findings)
        .set({
          needsInfo: asksForInfo,
          isAppealed: finding.status === "reject",
        })
        .where(eq(findings.id, findingId));
    }

    await audit(ctx, actor, {
      action: `finding.${action}`,
      subjectId: findingId,
      companyId: finding.isShared ? finding.companyId : null,
    });
    await announceComment(ctx, actor, finding, input);
    return presentComment(
      single(await eventsWhere(ctx, actor, eq(findingEvents.id, id))),
    );
  });
}

function actionOf({ internal, needs_info }: NewComment) {
  if (internal && needs_info) {
    throw invalid("needs_info", {
      en: "The reporter cannot read an internal note, so it cannot ask them for more.",
      id: "Pelapor tidak dapat membaca catatan internal, jadi catatan ini tidak bisa meminta informasi.",
    });
  }
  if (internal) return "internal_note";
  return needs_info ? "request_info" : "comment";
}
