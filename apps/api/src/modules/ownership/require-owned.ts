import type { Localized } from "@ronda/domain";
import { and, desc, eq, inArray, isNull } from "drizzle-orm";
import { isIP } from "node:net";
import type { Context } from "../../platform/context";
import { Refusal } from "../../platform/errors";
import { isInRange } from "../../platform/outbound/address-guard";
import { OutboundError } from "../../platform/outbound/outbound-error";
import { addSeconds, DAY } from "../../platform/time";
import { covers } from "./domain-name";
import { lookForProof, type Look } from "./look-for-proof";
import { addressRanges as ranges, domains } from "./ownership.table";
import { REFUSAL_TEXTS as TEXTS } from "./proof-texts";
import { recordLook } from "./record-look";

interface Need {
  /** A name's address must be in an approved range too. */
  needsRange?: boolean;
}

/** For a tool that is handed one address. The address guard still applies. */
export async function isApprovedAddress(
  ctx: Context,
  companyId: string,
  address: string,
) {
  const approved = await ctx.db
    .select({ range: ranges.range })
    .from(ranges)
    .where(and(eq(ranges.companyId, companyId), isNull(ranges.revokedAt)));
  return approved.some(({ range }) => isInRange(address, range));
}

/** The one seen most recently comes first. */
async function proofsFor(ctx: Context, companyId: string, host: string) {
  const names = host.split(".").map((_, at, all) => all.slice(at).join("."));
  const claimed = await ctx.db
    .select()
    .from(domains)
    .where(and(eq(domains.companyId, companyId), inArray(domains.name, names)))
    .orderBy(desc(domains.confirmedAt));
  return claimed.filter((domain) => covers(domain, host));
}

/** By the stored proofs, however old. Only `needsRange` asks DNS, for a name's address. */
export async function isOwned(
  ctx: Context,
  companyId: string,
  host: string,
  { needsRange }: Need = {},
): Promise<boolean> {
  if (isIP(host)) return isApprovedAddress(ctx, companyId, host);
  if (!(await proofsFor(ctx, companyId, host)).length) return false;
  return !needsRange || !(await rangeRefusal(ctx, companyId, host));
}

/** The gate before a scan. It may ask the network, so call it outside a transaction. */
export async function requireOwned(
  ctx: Context,
  companyId: string,
  host: string,
  { needsRange }: Need = {},
): Promise<void> {
  const isName = !isIP(host);
  if (isName) await requireProof(ctx, companyId, host);
  if (isName && !needsRange) return;
  const refusal = await rangeRefusal(ctx, companyId, host);
  if (refusal) throw refusal;
}

async function requireProof(ctx: Context, companyId: string, host: string) {
  const freshSince = addSeconds(ctx.now(), -DAY);
  const looks: Look[] = [];
  for (const domain of await proofsFor(ctx, companyId, host)) {
    if (domain.confirmedAt && domain.confirmedAt > freshSince) return;
    const look = await lookForProof(ctx, domain, domain.method ?? "dns");
    await recordLook(ctx, null, domain.id, look);
    if (look.outcome === "found") return;
    looks.push(look);
  }
  const doubt = looks.find(({ outcome }) => outcome === "unknown");
  if (doubt) throw refuse("proof_unchecked", TEXTS.unchecked(host, doubt.text));
  const [gone] = looks;
  throw refuse(
    "not_owned",
    gone ? TEXTS.lapsed(host, gone.text) : TEXTS.unproved(host),
  );
}

async function rangeRefusal(ctx: Context, companyId: string, host: string) {
  try {
    const address = isIP(host) ? host : await ctx.outbound.addressOf(host);
    if (await isApprovedAddress(ctx, companyId, address)) return null;
    return refuse("not_owned", TEXTS.outside(host, address));
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    return refuse("unreachable", error.text);
  }
}

const refuse = (code: string, text: Localized) => new Refusal(422, code, text);
