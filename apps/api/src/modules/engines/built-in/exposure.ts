import { randomUUID } from "node:crypto";
import { requireAnswer } from "./blocked";
import { Inconclusive, type Issue, type Rule } from "./check";
import { detourOf, isTemporaryRedirect } from "./detour";
import { exchange } from "./evidence";
import type { Prober, Reply } from "./prober";
import { requireUp, type Site } from "./site";

export interface Exposure {
  rule: Rule;
  /** What shows that a reply is the real thing, and is safe to store. Else null. */
  proofIn(reply: Reply): string | null;
}

/** A site that gives the same for a path that cannot exist exposes nothing by it. */
export async function* findExposure(
  site: Site,
  prober: Prober,
  { rule, proofIn }: Exposure,
  path: string,
): AsyncIterable<Issue> {
  requireUp(site);
  const ask = async (path: string) => {
    const reply = await requireAnswer(
      prober,
      await prober.get(new URL(path, site.url)),
    );
    return { reply, proof: reply.status === 200 ? proofIn(reply) : null };
  };

  const real = await ask(path);
  // A path that is sent elsewhere for now may be back tomorrow.
  const detour =
    isTemporaryRedirect(real.reply) &&
    (detourOf({ replies: [real.reply] }) ?? detourOf(site));
  if (detour) throw new Inconclusive(detour);
  if (!real.proof) return;
  const decoy = await ask(`/${randomUUID()}${path}`);
  if (decoy.proof === real.proof) return;
  yield { rule, path, evidence: exchange(real.reply, real.proof) };
}
