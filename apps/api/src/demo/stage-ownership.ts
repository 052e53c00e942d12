import { approveRange } from "../modules/ownership/approve-range";
import {
  addDomain,
  findDomain,
  storeProvedDomain,
} from "../modules/ownership/claim-domain";
import { recordNameOf } from "../modules/ownership/look-for-proof";
import { changeSchedule } from "../modules/scans/schedules/change-schedule";
import { createSchedules } from "../modules/scans/schedules/save-schedules";
import { companyIdOf } from "../platform/actor";
import { single } from "../platform/database/db";
import { playBuiltInScan } from "./play-scan";
import type { Stage } from "./stage";
import type { ProjectHandle } from "./stage-project";
import { DOMAIN, WEAK_SITE, withWeakSite } from "./weak-site";

const MONDAY_NIGHTS = {
  frequency: "weekly",
  hour: 2,
  weekday: 1,
  day: 1,
} as const;

/** What the company owns, and one real scan under its domain. */
export function stageOwnership(stage: Stage, project: ProjectHandle): void {
  const companyId = () => companyIdOf(stage.actor("company"));
  let domainId = "";

  stage.at(91, async (ctx) => {
    domainId = await storeProvedDomain(ctx, companyId(), DOMAIN);
  });
  stage.at(18.5, (ctx) =>
    approveRange(ctx, stage.actor("admin"), companyId(), {
      range: "198.51.100.0/28",
      reason: "The data centre's letter assigns this range to the company.",
    }),
  );
  stage.at(6, (ctx) => addDomain(ctx, companyId(), "kiranainvest.example"));

  stage.at(1.2, async (ctx) => {
    const owner = stage.actor("company");
    const { token } = await findDomain(ctx, owner, domainId);
    await withWeakSite(ctx, { [recordNameOf(DOMAIN)]: token }, async (ctx) => {
      await playBuiltInScan(ctx, owner, project.id, WEAK_SITE);
      const ids = await createSchedules(ctx, owner, project.id, {
        engine: "ronda",
        targets: [WEAK_SITE],
        timing: MONDAY_NIGHTS,
      });
      // Were it to run, it would ask the real DNS.
      await changeSchedule(ctx, owner, single(ids), { is_paused: true });
    });
  });
}
