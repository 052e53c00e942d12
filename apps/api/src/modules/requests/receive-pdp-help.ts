import type { InputOf, requestPdpHelp } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { fromVisitor, receive } from "./receive-request";

export function receivePdpHelp(
  ctx: Context,
  { message, answers, ...contact }: InputOf<typeof requestPdpHelp>["body"],
  language: Language,
) {
  return receive(ctx, null, {
    ...fromVisitor(contact, language),
    kind: "pdp_help",
    targets: [],
    notes: message,
    pdpAnswers: answers,
  });
}
