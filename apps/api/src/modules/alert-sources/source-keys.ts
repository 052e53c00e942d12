import { and, eq, isNull } from "drizzle-orm";
import type { FastifyRequest } from "fastify";
import { randomBytes } from "node:crypto";
import type { Context } from "../../platform/context";
import { digestOf } from "../../platform/digest";
import type { Sender } from "../../platform/sender";
import { companies } from "../accounts/accounts.table";
import { alertSources } from "./alert-sources.table";

/** It lets a secret scanner, and a person, tell what a stray key is. */
const PREFIX = "ronda_src_";
const BEARER = new RegExp(`^Bearer +(${PREFIX}[0-9a-f]{48})$`, "i");

export function newKey() {
  const key = PREFIX + randomBytes(24).toString("hex");
  return { key, columns: { keyDigest: digestOf(key), keyHint: key.slice(-4) } };
}

/** Read on every call, so that revoking is immediate. A wrong key costs one index look-up at most. */
export async function identifySender(
  ctx: Context,
  request: FastifyRequest,
): Promise<Sender | null> {
  const key = BEARER.exec(request.headers.authorization ?? "")?.[1];
  if (!key) return null;
  const { id, companyId, timeZone } = alertSources;
  const [sender] = await ctx.db
    .select({ id, companyId, timeZone })
    .from(alertSources)
    .innerJoin(companies, eq(companies.id, companyId))
    .where(
      and(
        eq(alertSources.keyDigest, digestOf(key)),
        eq(companies.hasIncidentResponse, true),
        isNull(companies.suspendedAt),
      ),
    );
  return sender ?? null;
}
