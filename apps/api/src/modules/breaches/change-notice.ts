import type { BreachNotice } from "@ronda/contract";
import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { conflict, invalid } from "../../platform/errors";
import { recordEntry } from "../incident-timeline/record-entry";
import { auditIncident } from "../incidents/incident-records";
import { breachKnownAt, pastTime } from "./breach-records";
import { noticeActions } from "./breaches.policy";
import { notices, type NoticeRow } from "./breaches.table";
import { changingNotice } from "./changing-breach";
import { drafterFor } from "./letters/drafter";
import { requireChanged, restartClocks } from "./notice-clocks";
import { nameOf } from "./notices.presenter";

// prettier-ignore
const REFUSALS = {
  send: { en: "This notice is recorded as sent already.", id: "Pemberitahuan ini sudah tercatat terkirim." },
  unsend: { en: "This notice is not recorded as sent.", id: "Pemberitahuan ini belum tercatat terkirim." },
  move: { en: "This deadline runs from when the breach was known. Correct that time instead.", id: "Tenggat ini dihitung sejak kebocoran diketahui. Koreksi waktu tersebut." },
  remove: { en: "Only an unsent notice to a regulator or the public can be removed.", id: "Hanya pemberitahuan kepada regulator atau masyarakat yang belum dikirim yang dapat dihapus." },
};

function requireAction(
  notice: NoticeRow,
  action: BreachNotice["allowed_actions"][number],
): void {
  if (!noticeActions(notice).includes(action))
    throw conflict(`cannot_${action}`, REFUSALS[action]);
}

export function recordNoticeSent(
  ctx: Context,
  actor: Actor,
  id: string,
  { sent_at, channel }: { sent_at: string; channel: string },
) {
  return changingNotice(ctx, actor, id, async (notice, incident) => {
    requireAction(notice, "send");
    const sentAt = pastTime(ctx, "sent_at", sent_at);
    if (sentAt < notice.knownAt)
      throw invalid("sent_at", {
        en: "This is before your company knew.",
        id: "Waktu ini mendahului saat perusahaan Anda mengetahuinya.",
      });
    const draft = await drafterFor(ctx, incident);
    await ctx.db
      .update(notices)
      .set({ sentAt, channel, sentLetter: draft(notice, sentAt) })
      .where(eq(notices.id, id));

    const sent = { name: nameOf(notice), text: channel };
    const entry = { type: "notice_sent", ...sent } as const;
    await recordEntry(ctx, actor, incident.id, entry, sentAt);
    await auditIncident(ctx, actor, "incident.notice_sent", incident);
  });
}

export function undoNoticeSent(
  ctx: Context,
  actor: Actor,
  id: string,
  { reason }: { reason: string },
) {
  return changingNotice(ctx, actor, id, async (notice, incident) => {
    requireAction(notice, "unsend");
    const isOwed =
      !notice.followsBreach || (await breachKnownAt(ctx, incident.id));
    const unsent = { sentAt: null, channel: null, sentLetter: null };
    if (isOwed)
      await ctx.db.update(notices).set(unsent).where(eq(notices.id, id));
    else await ctx.db.delete(notices).where(eq(notices.id, id));

    await recordEntry(ctx, actor, incident.id, {
      type: "notice_unsent",
      name: nameOf(notice),
      text: reason,
    });
    await auditIncident(ctx, actor, "incident.notice_changed", incident);
  });
}

export function moveNotice(
  ctx: Context,
  actor: Actor,
  id: string,
  body: { known_at: string; reason: string },
) {
  return changingNotice(ctx, actor, id, async (notice, incident) => {
    requireAction(notice, "move");
    const knownAt = pastTime(ctx, "known_at", body.known_at);
    requireChanged(notice.knownAt, knownAt);
    await restartClocks(ctx, [notice], knownAt);

    await recordEntry(ctx, actor, incident.id, {
      type: "notice_moved",
      name: nameOf(notice),
      knownAt: knownAt.toISOString(),
      text: body.reason,
    });
    await auditIncident(ctx, actor, "incident.notice_changed", incident);
  });
}

export function removeNotice(
  ctx: Context,
  actor: Actor,
  id: string,
  { reason }: { reason: string },
) {
  return changingNotice(ctx, actor, id, async (notice, incident) => {
    requireAction(notice, "remove");
    await ctx.db.delete(notices).where(eq(notices.id, id));

    await recordEntry(ctx, actor, incident.id, {
      type: "notice_removed",
      name: nameOf(notice),
      text: reason,
    });
    await auditIncident(ctx, actor, "incident.notice_changed", incident);
  });
}
