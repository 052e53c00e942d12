import type { Localized } from "@ronda/domain";
import { redirectOf } from "../../../platform/outbound/http";
import { addressOf } from "./evidence";
import type { Reply } from "./prober";
import type { Visit } from "./visit";

const PERMANENT = [301, 308];

export const isTemporaryRedirect = (reply: Reply) =>
  !!redirectOf(reply) && !PERMANENT.includes(reply.status);

/** The first redirect to another host, if it is temporary, as to a status page during an outage. */
export function detourOf({
  replies,
}: Pick<Visit, "replies">): Localized | null {
  for (const reply of replies) {
    const next = redirectOf(reply);
    if (!next || next.hostname === reply.url.hostname) continue;
    if (!isTemporaryRedirect(reply)) return null;
    return {
      en: `${addressOf(reply.url)} redirects temporarily to ${next.origin}.`,
      id: `${addressOf(reply.url)} dialihkan sementara ke ${next.origin}.`,
    };
  }
  return null;
}
