import { and, eq, inArray } from "drizzle-orm";
import { receiveAlerts } from "../modules/alert-intake/receive-alerts";
import type { AlertSourceRow } from "../modules/alert-sources/alert-sources.table";
import { createSource } from "../modules/alert-sources/manage-sources";
import { alerts } from "../modules/alerts/alerts.table";
import {
  acknowledgeAlerts,
  dismissAlerts,
} from "../modules/alerts/decide-alerts";
import { changeSettings } from "../modules/response-settings/change-settings";
import type { Context } from "../platform/context";
import { addSeconds, MINUTE } from "../platform/time";
import { BACKGROUND } from "./alert-records";
import { seededDice } from "./dice";
import { emailOf, ON_THE_MAP } from "./people";
import type { Stage } from "./stage";

const TOOLS = {
  wazuh: "Wazuh",
  suricata: "Suricata at the edge",
  generic: "Fraud engine",
};
const DAYS = 10;

export type Feed = ReturnType<typeof stageFeed>;

/** The noise that every company on the internet hears. Gives `company`'s feed. */
export function stageAlerts(stage: Stage): Feed {
  const own = stageFeed(stage, "company");
  const others = ON_THE_MAP.filter((handle) => handle !== "company");
  const feeds = [own, ...others.map((handle) => stageFeed(stage, handle))];
  // Its own dice, so that the rest of the demo does not depend on these throws.
  const dice = seededDice(20_221_017);

  for (let day = DAYS - 1; day >= 0; day--) {
    stage.at(day + 0.002, async (ctx) => {
      const busy = dice.between(0.7, 1.5);
      for (const feed of feeds)
        for (const tool of ["wazuh", "suricata"] as const) {
          const records = BACKGROUND.filter((one) => one.tool === tool).flatMap(
            ({ origin, weight, record }, index) =>
              Array.from({ length: Math.ceil(weight * busy) }, (_, nth) => {
                const at = addSeconds(ctx.now(), -dice.between(0, 20 * MINUTE));
                return record({ at, origin, serial: index * 100 + nth });
              }),
          );
          await feed.send(ctx, tool, records);
        }
    });
    if (day)
      stage.at(day - dice.between(0.005, 0.04), (ctx) =>
        sweep(ctx, stage, own),
      );
  }
  stage.at(0.001, async (ctx) =>
    acknowledgeAlerts(
      ctx,
      stage.actor("manager"),
      await own.waiting(ctx, ["100210"]),
    ),
  );
  return own;
}

async function sweep(ctx: Context, stage: Stage, feed: Feed) {
  const noise = await feed.waiting(ctx, [
    "100210",
    "100311",
    "1:1000101",
    "1:1000207",
  ]);
  await dismissAlerts(
    ctx,
    stage.actor("manager"),
    noise,
    "Blocked at the edge, and nothing got through.",
  );
}

function stageFeed(stage: Stage, handle: string) {
  const sources = new Map<string, AlertSourceRow>();
  stage.at(45, async (ctx) => {
    const owner = stage.actor(handle);
    for (const [tool, name] of Object.entries(TOOLS)) {
      const fields = { name, time_zone: "Asia/Jakarta" };
      sources.set(tool, (await createSource(ctx, owner, fields)).source);
    }
    const on_call = { email: emailOf(handle), language: "id" } as const;
    await changeSettings(ctx, owner, { is_on_map: true, on_call });
  });

  return {
    async send(ctx: Context, tool: keyof typeof TOOLS, records: object[]) {
      const source = sources.get(tool) as AlertSourceRow;
      const bytes = Buffer.from(JSON.stringify(records));
      const { problems } = await receiveAlerts(ctx, source, bytes, "en");
      if (problems[0]) throw new Error(problems[0].message);
    },
    /** The ids of its new alerts of these rules. */
    async waiting({ db }: Context, rules: string[]) {
      const sourceIds = [...sources.values()].map(({ id }) => id);
      const rows = await db
        .select({ id: alerts.id })
        .from(alerts)
        .where(
          and(
            inArray(alerts.sourceId, sourceIds),
            inArray(alerts.rule, rules),
            eq(alerts.status, "new"),
          ),
        );
      return rows.map(({ id }) => id);
    },
  };
}
