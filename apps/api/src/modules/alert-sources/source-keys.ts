import { and, eq, isNull } from "drizzle-orm";
import type { FastifyRequest } from "fastify";
import { bearerSecret } from "../../platform/bearer-secret";
import type { Context } from "../../platform/context";
import type { Sender } from "../../platform/sender";
import { companies } from "../accounts/accounts.table";
import { alertSources } from "./alert-sources.table";

const sourceKey = bearerSecret("ronda_src_");

export function newKey() {
  const { secret, digest, hint } = sourceKey.issue();
  return { key: secret, columns: { keyDigest: digest, keyHint: hint } };
}

/** Read on every call, so that revoking is immediate. A wrong key costs one index look-up at most. */
export async function identifySender(
  ctx: Context,
  request: FastifyRequest,
): Promise<Sender | null> {
  const digest = sourceKey.digestIn(request);
  if (!digest) return null;
  const { id, companyId, timeZone } = alertSources;
  const [sender] = await ctx.db
    .select({ id, companyId, timeZone })
    .from(alertSources)
    .innerJoin(companies, eq(companies.id, companyId))
    .where(
      and(
        eq(alertSources.keyDigest, digest),
        eq(companies.hasIncidentResponse, true),
        isNull(companies.suspendedAt),
      ),
    );
  return sender ?? null;
}
