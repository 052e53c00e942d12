// Records what a release promises to later ones, in apps/api/test/released.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { makeDemoData } from "./demo-data.mjs";
import { WORKSPACE } from "./run.mjs";

const RELEASED = join(WORKSPACE, "apps/api/test/released");
const MIGRATIONS = join(WORKSPACE, "apps/api/migrations");

let document = "";
const RONDA_DATA_DIR = await makeDemoData(async (url) => {
  const response = await fetch(`${url}/api/openapi.json`);
  if (!response.ok) throw new Error(`openapi.json gave ${response.status}`);
  document = await response.text();
});

mkdirSync(RELEASED, { recursive: true });
writeFileSync(join(RELEASED, "openapi.json.br"), brotliCompressSync(document));

const backup = join(RELEASED, "demo.backup");
rmSync(backup, { force: true });
execFileSync(process.execPath, ["dist/apps/api/main.js", "backup", backup], {
  cwd: WORKSPACE,
  env: { RONDA_DATA_DIR },
});

/** @type {{ entries: { tag: string, when: number }[] }} */
const { entries } = JSON.parse(
  readFileSync(join(MIGRATIONS, "meta/_journal.json"), "utf8"),
);
const migrations = entries.map(({ tag, when }) => ({
  tag,
  when,
  sha256: createHash("sha256")
    .update(readFileSync(join(MIGRATIONS, `${tag}.sql`)))
    .digest("hex"),
}));
writeFileSync(
  join(RELEASED, "migrations.json"),
  `${JSON.stringify(migrations, null, 2)}\n`,
);
console.log("Recorded in apps/api/test/released. Commit it with the release.");
