import { sql } from "drizzle-orm";
import { fileURLToPath } from "node:url";
import { restore } from "../../src/backup/restore";
import { DEMO_PASSWORD } from "../../src/demo/people";
import { accountNumbers } from "../../src/modules/bank-accounts/bank-accounts.queries";
import { readConfig } from "../../src/platform/config";
import { openStorage } from "../../src/platform/storage";
import { faultsIn } from "./books";
import { MIGRATIONS } from "./world";

export const releasedFile = (name) =>
  fileURLToPath(new URL(`../released/${name}`, import.meta.url));

export const RELEASED_BACKUP = releasedFile("demo.backup");

export async function restoreTo(settings, path = RELEASED_BACKUP) {
  const config = readConfig(settings);
  return restore(config, await openStorage(config), path, MIGRATIONS);
}

/** Of a world that holds the demo's data: people sign in, secrets open, books balance. */
export async function expectWorkingDemo(world) {
  const signIn = (name) =>
    world.holderOf(
      world.visitor.post("/user/auth/sign-in", {
        email: `${name}@ronda.test`,
        password: DEMO_PASSWORD,
      }),
    );
  for (const role of ["guardian", "company", "admin", "finance"]) {
    expect((await signIn(role)).role).toBe(role);
  }

  const { rows } = await world.ctx.db.execute(
    sql`select sealed_number, last_digits from bank_accounts`,
  );
  expect(rows.length).toBeGreaterThan(0);
  for (const { sealed_number, last_digits } of rows) {
    expect(await accountNumbers.open(world.ctx, sealed_number)).toMatch(
      new RegExp(`^\\d+${last_digits}$`),
    );
  }

  expect(await faultsIn(world)).toEqual([]);
}
