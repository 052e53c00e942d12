import type { IntakeResult } from "@ronda/contract";
import { ALERT_LIMITS, type Language } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { setImmediate } from "node:timers/promises";
import type { Context } from "../../platform/context";
import { inBatches } from "../../platform/database/batches";
import { inLine } from "../../platform/in-line";
import { limitSender, type Sender } from "../../platform/sender";
import { alertSources } from "../alert-sources/alert-sources.table";
import { announceCritical } from "../response-settings/on-call";
import { publish } from "../webhooks/publish";
import type { AlertEvent } from "./alert-event";
import { readBatch, splitBatch } from "./read-batch";
import { storeAlerts } from "./store-alerts";

/** Few and huge records cost as much as many small ones. */
const BYTES_OF_A_RECORD = 4096;

/** Keeps the good records of a request or a file, and reports the rest. */
export async function receiveAlerts(
  ctx: Context,
  sender: Sender,
  bytes: Uint8Array,
  language: Language,
  maxRecords: number = ALERT_LIMITS.batch.records,
): Promise<IntakeResult> {
  const now = ctx.now();
  const weight = Math.floor(bytes.length / BYTES_OF_A_RECORD);
  // Before the work, and whether or not it is then refused as too many.
  if (weight) await limitSender(ctx, sender, weight);
  const pieces = await splitBatch(bytes, maxRecords);
  await limitSender(ctx, sender, Math.max(pieces.length - weight, 0));
  const { events, skipped, rejected, problems } = await readBatch(pieces, {
    timeZone: sender.timeZone,
    now,
  });

  const stored = await storeInParts(ctx, sender, events);
  if (events.length || skipped) {
    await ctx.db
      .update(alertSources)
      .set({ lastReceivedAt: now })
      .where(eq(alertSources.id, sender.id));
  }

  return {
    stored,
    resent: events.length - stored,
    skipped,
    rejected,
    problems: problems.map(({ line, record, text }) => ({
      line,
      record,
      message: text[language],
    })),
  };
}

/** A transaction for each thousand, so that a long file holds up nobody's work on the alerts. */
async function storeInParts(
  ctx: Context,
  sender: Sender,
  events: AlertEvent[],
) {
  const store = (part: AlertEvent[]) =>
    ctx.db.transaction(async () => {
      const { stored, turnedCritical } = await storeAlerts(ctx, sender, part);
      await announceCritical(ctx, sender.companyId, turnedCritical);
      await publish(ctx, {
        type: "alert.critical",
        companyId: sender.companyId,
        ids: turnedCritical,
        facts: (count) => ({ count }),
      });
      return stored;
    });
  let total = 0;
  await inBatches(events, async (part) => {
    total += await inLine(`alerts ${sender.companyId}`, () => store(part));
    // The embedded database answers without ever yielding to the event loop.
    await setImmediate();
  });
  return total;
}
