import { PGlite } from "@electric-sql/pglite";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Making a PGlite database takes seconds; each test file copies this one. */
export default async function makeTemplate() {
  const folder = mkdtempSync(join(tmpdir(), "ronda-template-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  await (await PGlite.create(join(folder, "database"))).close();
  process.env.RONDA_TEST_TEMPLATE_DIR = folder;
}
