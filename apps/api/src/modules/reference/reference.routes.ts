import { config, health, scoreVector, type ResponseOf } from "@ronda/contract";
import { scoreCvss, severityOf } from "@ronda/domain";
import { sql } from "drizzle-orm";
import { route } from "../../platform/http/route";

export type DemoFacts = ResponseOf<typeof config>["demo"];

export const referenceRoutes = (demo: DemoFacts) => [
  route(health, async (ctx) => {
    await ctx.db.execute(sql`select 1`);
    return { status: "ok" as const };
  }),

  route(config, async (ctx) => ({
    max_evidence_bytes: ctx.config.maxEvidenceBytes,
    demo,
  })),

  route(scoreVector, async (_, { body }) => {
    const score = scoreCvss(body.vector);
    return { score, severity: severityOf(score) };
  }),
];
