import type { bookDemo, InputOf } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { addSeconds, DAY } from "../../platform/time";
import { fromVisitor, receive } from "./receive-request";

export function receiveBooking(
  ctx: Context,
  body: InputOf<typeof bookDemo>["body"],
  language: Language,
) {
  const { interests, preferred_at, message, ...contact } = body;
  const time = preferred_at ? new Date(preferred_at) : null;
  if (time && (time <= ctx.now() || time > addSeconds(ctx.now(), 365 * DAY))) {
    throw invalid("preferred_at", {
      en: "Choose a time within the coming year.",
      id: "Pilih waktu dalam satu tahun ke depan.",
    });
  }
  return receive(ctx, null, {
    ...fromVisitor(contact, language),
    kind: "demo",
    targets: [],
    notes: message,
    meeting: {
      interests: [...new Set(interests)],
      preferred_at: time?.toISOString() ?? null,
    },
  });
}
