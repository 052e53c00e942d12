import { sql } from "drizzle-orm";
import { users } from "../modules/accounts/accounts.table";
import type { Context } from "../platform/context";
import { GUARDIANS } from "./people";
import { PROGRAMS, type DemoProgram } from "./programs";
import { Stage } from "./stage";
import { stageFinding } from "./stage-finding";
import { stagePeople } from "./stage-people";
import { stageProgram } from "./stage-program";
import { STORIES } from "./stories";

/**
 * Plays a year on the platform through the real commands, if the database has
 * no user yet. It is one transaction, so an interrupted start leaves nothing.
 */
export function seedDemo(ctx: Context, onStart: () => void): Promise<void> {
  return ctx.db.transaction(async () => {
    await ctx.db.execute(
      sql`select pg_advisory_xact_lock(hashtext('ronda.demo'))`,
    );
    if (await ctx.db.$count(users)) return;
    onStart();

    const stage = new Stage();
    stagePeople(stage);
    for (const program of PROGRAMS) {
      const handle = stageProgram(stage, program);
      stageFindings(stage, program, handle);
      if (program === PROGRAMS[0]) stageShowcase(stage, program, handle);
    }
    await stage.play(ctx);
  });
}

function stageFindings(
  stage: Stage,
  program: DemoProgram,
  handle: { id: string },
) {
  const { dice } = stage;
  const reporters =
    program.members ??
    GUARDIANS.flatMap(({ handle, weight }) =>
      Array<string>(weight).fill(handle),
    );
  const last = Math.max(program.until ?? 0, 0) + 0.02;
  const first = program.since - 0.5;

  for (let count = 0; count < program.findings; count++) {
    stageFinding(stage, {
      program,
      handle,
      reporter: dice.pick(reporters),
      // More of them lately, as on a platform that grows.
      daysAgo: last + (first - last) * dice.between(0, 1) ** 1.8,
      story: dice.pick(STORIES),
    });
  }
}

/** So that the demo's own guardian has a finding in every status. */
function stageShowcase(
  stage: Stage,
  program: DemoProgram,
  handle: { id: string },
) {
  const [straight = []] = STORIES;
  const plan = { program, handle, reporter: "guardian" };
  stageFinding(stage, { ...plan, daysAgo: 0.3, story: null });

  for (let steps = 0; steps <= straight.length; steps++) {
    const story = straight
      .slice(0, steps)
      .map((step) => ({ ...step, after: 0.3 }));
    stageFinding(stage, { ...plan, daysAgo: 0.1 + steps * 0.65, story });
  }
}
