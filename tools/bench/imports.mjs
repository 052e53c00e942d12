// Times imports of scanner files as users meet them. See docs/imports.md.
import { parseArgs } from "node:util";
import { run } from "../run.mjs";
import { clientOf, startDemo } from "./demo-server.mjs";
import { SCAN_FILES } from "./scan-files.mjs";
import { timeImport } from "./time-import.mjs";

const { values: options } = parseArgs({
  options: {
    results: { type: "string", default: "5000,50000" },
    formats: { type: "string", default: Object.keys(SCAN_FILES).join() },
  },
});

const { DATABASE_URL } = process.env;
if (!DATABASE_URL)
  throw new Error("Set DATABASE_URL to an empty PostgreSQL database");
run("npm run --silent build");
const demo = await startDemo({ DATABASE_URL });
const company = () => clientOf(demo.url, "company").data;
const rows = [];

for (const format of options.formats.split(",")) {
  const write = SCAN_FILES[format];
  if (!write) throw new Error(`--formats are ${Object.keys(SCAN_FILES)}`);
  for (const results of options.results.split(",").map(Number)) {
    const { project } = await company()("/scan/company/project/create", {
      name: `Benchmark ${format} ${results}`,
    });
    const file = new Blob(write(results));

    for (const outcome of /** @type {const} */ (["created", "unchanged"])) {
      await demo.restart();
      const { scan, ...figures } = await timeImport(
        company(),
        project._id,
        file,
      );
      if (scan[outcome] !== results)
        throw new Error(`Not all were ${outcome}: ${JSON.stringify(scan)}`);
      rows.push({
        format,
        results,
        "file MB": Math.round(file.size / 1e6),
        outcome,
        ...figures,
        "peak MB": demo.peakMegabytes(),
      });
    }
  }
}

console.table(rows);
process.exit();
