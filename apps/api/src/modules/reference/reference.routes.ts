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
import { route } from "../../platform/http/route";
import { requireReady } from "../../platform/monitoring/readiness";
import { readSettings } from "../installation/settings";
import { publicSite } from "../installation/site-settings";

export type DemoFacts = ResponseOf<typeof config>["demo"];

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
    site: await publicSite(ctx),
    demo,
  })),

  route(scoreVector, async (_, { body }) => {
    const score = scoreCvss(body.vector);
    return { score, severity: severityOf(score) };
  }),
];
