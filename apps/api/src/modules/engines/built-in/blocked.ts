import type { Localized } from "@ronda/domain";
import { randomUUID } from "node:crypto";
import { Inconclusive } from "./check";
import { detourOf } from "./detour";
import { addressOf } from "./evidence";
import type { Prober, Reply } from "./prober";
import { requireAvailable, whyUnavailable } from "./unavailable";

export const isDenied = ({ status }: Reply) => status === 401 || status === 403;

export const turnedAway = ({ url, status }: Reply): Localized => ({
  en: `${addressOf(url)} answered with status ${status}, as a firewall or a sign-in would.`,
  id: `${addressOf(url)} menjawab dengan status ${status}, mungkin karena firewall atau harus masuk dahulu.`,
});

/** A firewall denies every path alike. A site that denies only its front page does not. */
export async function isBlocked(prober: Prober, front: Reply) {
  if (!isDenied(front)) return false;
  const other = await prober.get(new URL(`/${randomUUID()}`, front.url));
  return (
    other.status === front.status ||
    !!(whyUnavailable(other) ?? detourOf({ replies: [other] }))
  );
}

/** A probe's reply, if the site gave it. A firewall may shut the engine out halfway through a scan. */
export async function requireAnswer(prober: Prober, reply: Reply) {
  if (!isDenied(requireAvailable(reply))) return reply;
  const front = requireAvailable(await prober.get(new URL("/", reply.url)));
  if (await isBlocked(prober, front)) throw new Inconclusive(turnedAway(front));
  return reply;
}
