import type { Context } from "../../platform/context";
import type { ScanRow } from "../scans/scans.table";
import { twinsIn, type Twins } from "./twins";

/** What a scan said of a vulnerability. If it said several, the first of these counts. */
const NEWS = ["created", "merged", "back", "seen", "gone"] as const;
export interface News {
  kind: (typeof NEWS)[number];
  tool: string;
}

export type Pass = ReturnType<typeof startPass>;

/** One scan's way through its project's vulnerabilities. */
export function startPass(ctx: Context, scan: ScanRow) {
  const news = new Map<string, News>();
  let twins: Promise<Twins> | undefined;
  return {
    ctx,
    scan,
    now: ctx.now(),
    /** By vulnerability. */
    news,
    note(id: string, kind: News["kind"], tool: string) {
      const before = news.get(id);
      if (!before || NEWS.indexOf(kind) < NEWS.indexOf(before.kind))
        news.set(id, { kind, tool });
    },
    twins: () => (twins ??= twinsIn(ctx, scan.projectId)),
  };
}
