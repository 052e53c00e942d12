import type { FindingComment, NewComment } from "@ronda/contract";
import type { Actor, Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { syncClocks } from "../clocks/sync-clocks";
import { resolveAttachments } from "../files/resolve-attachments";
import { indexComment } from "../search/index-text";
import { publish } from "../webhooks/publish";
import { requireFindingAction } from "./allowed-actions";
import { announceComment } from "./announce";
import { requireRoom } from "./comment-allowance";
import { linkEvidence } from "./finding-fields";
import {
  lockFinding,
  updateFinding,
  type FindingRecord,
} from "./finding-records";
import { addEvent, auditFinding, commentById } from "./timeline";

export function addComment(
  ctx: Context,
  actor: Actor,
  findingId: string,
  input: NewComment,
): Promise<FindingComment> {
  return ctx.db.transaction(async () => {
    const finding = await lockFinding(ctx, actor, findingId);
    requireFindingAction(ctx, actor, finding, actionOf(input));
    const content = await resolveAttachments(
      ctx,
      actor,
      "content",
      input.content,
    );
    const id = await recordComment(ctx, actor, finding, { ...input, content });
    return commentById(ctx, actor, id);
  });
}

/**
 * Asking for more information flags the finding, until its reporter answers.
 * The caller holds the lock, and has resolved the attachments.
 */
export async function recordComment(
  ctx: Context,
  author: Viewer,
  finding: FindingRecord,
  input: NewComment,
): Promise<string> {
  const {
    content: comment,
    internal: isInternal,
    needs_info: asksForInfo,
  } = input;
  await requireRoom(ctx, author, finding.id, comment);
  const id = await addEvent(ctx, author, finding, {
    comment,
    isInternal,
    asksForInfo,
  });
  await linkEvidence(ctx, finding.id, [comment], { isInternal });
  await indexComment(ctx, { id, findingId: finding.id, comment, isInternal });

  const isAnswer = !author || author.role === "guardian";
  if (asksForInfo || isAnswer) {
    await updateFinding(ctx, finding.id, {
      needsInfo: asksForInfo,
      isAppealed: finding.status === "reject",
    });
  }
  if (!isInternal) await syncClocks(ctx, finding);

  await auditFinding(ctx, author, finding, `finding.${actionOf(input)}`);
  await announceComment(ctx, author, finding, input);
  if (!isInternal) {
    await publish(ctx, {
      type: "finding.commented",
      companyId: finding.companyId,
      ids: [finding.id],
      facts: () => ({ comment_id: id }),
    });
  }
  return id;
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
