import { eq } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import type { Look } from "./look-for-proof";
import { domains, type DomainRow } from "./ownership.table";

type Seen = Pick<Look, "method" | "outcome">;

function changeOf(ctx: Context, domain: DomainRow, look: Seen) {
  const { method, outcome } = look;
  if (outcome === "absent" && method === domain.method) return { method: null };
  // A file must not narrow a DNS proof that merely could not be asked about.
  const narrows = method === "file" && domain.method === "dns";
  if (outcome !== "found" || narrows) return null;
  return { method, confirmedAt: ctx.now() };
}

/** Proves, confirms or lapses a domain. With no actor, a scan is asking. */
export function recordLook(
  ctx: Context,
  actor: Actor | null,
  id: string,
  look: Seen,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const isIt = eq(domains.id, id);
    const [domain] = await ctx.db
      .select()
      .from(domains)
      .where(isIt)
      .for("update");
    const change = domain && changeOf(ctx, domain, look);
    if (!change) return;
    await ctx.db.update(domains).set(change).where(isIt);
    if (change.method === domain.method) return;
    await audit(ctx, actor, {
      action: change.method ? "scan.domain_proved" : "scan.domain_lapsed",
      subjectId: id,
      companyId: domain.companyId,
      details: { domain: domain.name },
    });
  });
}
