import { isAssessment } from "@ronda/domain";
import { users } from "../modules/accounts/accounts.table";
import { hashPassword } from "../modules/accounts/passwords";
import { watchClocks } from "../modules/clocks/watch-clocks";
import type { Context } from "../platform/context";
import { single } from "../platform/database/db";
import { takeTurn } from "../platform/database/turns";
import { DEMO_PASSWORD, GUARDIANS } from "./people";
import { PROGRAMS } from "./programs";
import { Stage } from "./stage";
import { stageAnonymous } from "./stage-anonymous";
import { stageCredentials, stageInventory } from "./stage-assets";
import { stageBilling } from "./stage-billing";
import { stageEngagement } from "./stage-engagement";
import { stageFinding, type FindingPlan, type Setting } from "./stage-finding";
import { stageIncidents } from "./stage-incidents";
import { stageOffice } from "./stage-office";
import { stagePayouts } from "./stage-payouts";
import { stagePentests } from "./stage-pentests";
import { stagePeople } from "./stage-people";
import { stageProgram } from "./stage-program";
import { stageScans } from "./stage-scans";
import { stageTeam } from "./stage-team";
import { stageTokens } from "./stage-tokens";
import { stageTriage } from "./stage-triage";
import { stageWebhooks } from "./stage-webhooks";
import { BRISK_STORY, STORIES } from "./stories";

/**
 * Plays a year on the platform through the real commands, if the database has
 * no user yet. It is one transaction, so an interrupted start leaves nothing.
 */
export function seedDemo(ctx: Context, onStart: () => void): Promise<void> {
  return ctx.db.transaction(async () => {
    await takeTurn(ctx.db, "ronda.demo");
    if (await ctx.db.$count(users)) return;
    onStart();

    const stage = new Stage(await hashPassword(DEMO_PASSWORD));
    stagePeople(stage);
    stageTeam(stage);
    stageTokens(stage);
    stageOffice(stage);
    const settings = PROGRAMS.map((program) => ({
      program,
      handle: isAssessment(program.type)
        ? stageEngagement(stage, { ...program, type: program.type })
        : stageProgram(stage, program),
    }));
    const findings = settings.flatMap((setting, index) => [
      ...findingsIn(stage, setting),
      ...(index ? [] : showcase(setting)),
    ]);
    // Dealt by date, so that neighbours in a list do not share a write-up.
    for (const plan of findings.toSorted((a, b) => a.daysAgo - b.daysAgo)) {
      stageFinding(stage, plan);
    }
    const settingOf = (name: string) =>
      single(settings.filter(({ program }) => program.name === name));
    stageTriage(stage, settingOf("Dompet Kirana Bug Bounty"));
    stageCredentials(stage, settingOf("Kirana Merchant Private Bounty"));
    stageAnonymous(stage, settingOf("Kirana Group Disclosure"));
    stageInventory(stage);
    stageBilling(
      stage,
      settingOf("Dompet Kirana Bug Bounty"),
      settingOf("Kurir Camar Bug Bounty"),
    );
    stagePayouts(stage);
    stagePentests(stage, {
      running: settingOf("Kirana PayLater Pentest"),
      completed: settingOf("Kirana Merchant Portal Pentest"),
      earlier: settingOf("Teluk Mutiara Internet Banking Pentest"),
      profile: settingOf("Teluk Mutiara Exposure Profile"),
    });
    stageScans(stage, {
      bounty: settingOf("Dompet Kirana Bug Bounty"),
      assessment: settingOf("Kirana Data Centre Assessment"),
    });
    stageIncidents(stage);
    stage.at(0, watchClocks);
    stageWebhooks(stage);
    await stage.play(ctx);
  });
}

function findingsIn({ dice }: Stage, setting: Setting): FindingPlan[] {
  const { members, since, until = 0, findings } = setting.program;
  const reporters =
    members ??
    GUARDIANS.flatMap(({ handle, weight }) =>
      Array<string>(weight).fill(handle),
    );
  const [first, last] = [since - 0.5, Math.max(until, 0) + 0.02];

  return Array.from({ length: findings }, () => ({
    ...setting,
    reporter: dice.pick(reporters),
    // More of them lately, as on a platform that grows.
    daysAgo: last + (first - last) * dice.between(0, 1) ** 1.8,
    story: dice.pick(STORIES),
  }));
}

/** So that the demo's own guardian has a finding in every status. */
function showcase(setting: Setting): FindingPlan[] {
  const stories = [
    null,
    [],
    ...BRISK_STORY.map((_, index) => BRISK_STORY.slice(0, index + 1)),
  ];
  return stories.map((story) => ({
    ...setting,
    reporter: "guardian",
    daysAgo: 0.1 + (story?.length ?? 0.3) * 0.65,
    story,
  }));
}
