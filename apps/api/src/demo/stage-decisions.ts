import { like } from "drizzle-orm";
import { assignVulnerabilities } from "../modules/vulnerabilities/assign-vulnerabilities";
import {
  acceptRisks,
  markFalsePositives,
} from "../modules/vulnerabilities/decide";
import { vulnerabilities } from "../modules/vulnerabilities/vulnerabilities.table";
import type { Actor } from "../platform/actor";
import type { Context } from "../platform/context";
import { single } from "../platform/database/db";
import { addSeconds, DAY, jakartaDayOf } from "../platform/time";
import type { Stage } from "./stage";

type Decide = (ctx: Context, owner: Actor, ids: string[]) => Promise<unknown>;

export function stageDecisions(stage: Stage): void {
  const on = (daysAgo: number, title: string, decide: Decide) =>
    stage.at(daysAgo, async (ctx) => {
      const { id } = single(
        await ctx.db
          .select({ id: vulnerabilities.id })
          .from(vulnerabilities)
          .where(like(vulnerabilities.title, `%${title}%`)),
      );
      await decide(ctx, stage.actor("company"), [id]);
    });
  const assignTo =
    (handle: string): Decide =>
    (ctx, owner, ids) =>
      assignVulnerabilities(ctx, owner, ids, stage.actor(handle).id);

  on(43, "SQL Injection", (ctx, owner, ids) =>
    markFalsePositives(
      ctx,
      owner,
      ids,
      "The value is looked up in a fixed list of columns. Any other gets the error page that the scanner noticed.",
    ),
  );
  on(36, "SnakeYAML", (ctx, owner, ids) =>
    acceptRisks(ctx, owner, ids, {
      reason:
        "It reads only our own configuration. The upgrade comes with Spring Boot 3.",
      until: jakartaDayOf(addSeconds(ctx.now(), 90 * DAY)),
    }),
  );
  on(11, "External Redirect", assignTo("manager"));
  on(10, "PostgreSQL driver", assignTo("manager"));
  on(1.8, "heap dump", assignTo("company"));
}
