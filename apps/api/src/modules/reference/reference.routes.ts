import {
  config,
  health,
  liveness,
  readiness,
  scoreVector,
  type ResponseOf,
} from "@ronda/contract";
import { scoreCvss, severityOf } from "@ronda/domain";
import { sql } from "drizzle-orm";
import type { Config } from "../../platform/config";
import { route } from "../../platform/http/route";
import { requireReady } from "../../platform/monitoring/readiness";
import { readSettings } from "../installation/settings";
import { publicSite } from "../installation/site-settings";

export type DemoFacts = ResponseOf<typeof config>["demo"];

/** The back-office's address is never published. */
function publicPortalUrls({ portalUrls }: Config) {
  const { company, guardian, internal } = portalUrls;
  const isOneHost = company === guardian && guardian === internal;
  return isOneHost ? null : { company, guardian };
}

export const referenceRoutes = (demo: DemoFacts) => [
  route(health, async (ctx) => {
    await ctx.db.execute(sql`select 1`);
    return { status: "ok" as const };
  }),

  route(liveness, async () => ({ status: "ok" as const })),

  route(readiness, async (ctx) => {
    await requireReady(ctx.readiness);
    return { status: "ok" as const };
  }),

  route(config, async (ctx) => ({
    // The contract lets through only the public ones.
    ...(await readSettings(ctx)),
    google_client_id: ctx.config.googleClientId,
    max_evidence_bytes: ctx.config.maxEvidenceBytes,
    portal_urls: publicPortalUrls(ctx.config),
    site: await publicSite(ctx),
    demo,
  })),

  route(scoreVector, async (_, { body }) => {
    const score = scoreCvss(body.vector);
    return { score, severity: severityOf(score) };
  }),
];
