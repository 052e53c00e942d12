import { and, eq } from "drizzle-orm";
import { randomBytes } from "node:crypto";
import { companyIdOf, type Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { invalid, notFound, taken } from "../../platform/errors";
import { readDomain } from "./domain-name";
import { lookForProof, type Look } from "./look-for-proof";
import { domains, type DomainRow } from "./ownership.table";
import { recordLook } from "./record-look";

const MAX_DOMAINS = 500;

const ownDomain = (actor: Actor, id: string) =>
  and(eq(domains.id, id), eq(domains.companyId, companyIdOf(actor)));

export async function findDomain(ctx: Context, actor: Actor, id: string) {
  const [domain] = await ctx.db
    .select()
    .from(domains)
    .where(ownDomain(actor, id));
  if (!domain) throw notFound();
  return domain;
}

export function addDomain(ctx: Context, companyId: string, typed: string) {
  const name = readDomain(typed);
  const token = `ronda-verification=${randomBytes(16).toString("hex")}`;
  return ctx.db.transaction(async (): Promise<DomainRow> => {
    await takeTurn(ctx.db, `domains ${companyId}`);
    const count = await ctx.db.$count(
      domains,
      eq(domains.companyId, companyId),
    );
    if (count >= MAX_DOMAINS) {
      throw invalid("name", {
        en: `A company can have ${MAX_DOMAINS} domains. One DNS record covers all of a domain's subdomains.`,
        id: `Satu perusahaan dapat memiliki ${MAX_DOMAINS} domain. Satu record DNS mencakup semua subdomainnya.`,
      });
    }
    const [domain] = await ctx.db
      .insert(domains)
      .values({ companyId, name, token, createdAt: ctx.now() })
      .onConflictDoNothing()
      .returning();
    if (domain) return domain;
    throw taken("name", {
      en: `${name} is already on your list.`,
      id: `${name} sudah ada di daftar Anda.`,
    });
  });
}

/** DNS first, since it proves more. The site is asked only if that fails. */
export async function checkDomain(ctx: Context, actor: Actor, id: string) {
  const domain = await findDomain(ctx, actor, id);
  const looks: Look[] = [];
  for (const method of ["dns", "file"] as const) {
    const look = await lookForProof(ctx, domain, method);
    await recordLook(ctx, actor, id, look);
    looks.push(look);
    if (look.outcome === "found") break;
  }
  return looks;
}

export function removeDomain(ctx: Context, actor: Actor, id: string) {
  return ctx.db.transaction(async () => {
    const [domain] = await ctx.db
      .delete(domains)
      .where(ownDomain(actor, id))
      .returning();
    if (!domain) throw notFound();
    const { companyId } = domain;
    await audit(ctx, actor, {
      action: "scan.domain_removed",
      subjectId: id,
      companyId,
      details: { domain: domain.name },
    });
  });
}

/** For the demo and tests: as if its DNS record had just been seen. Nothing is looked up. */
export async function storeProvedDomain(
  ctx: Context,
  companyId: string,
  name: string,
) {
  const { id } = await addDomain(ctx, companyId, name);
  await recordLook(ctx, null, id, { method: "dns", outcome: "found" });
  return id;
}
