import { eq } from "drizzle-orm";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  sightings,
  vulnerabilities,
} from "../src/modules/vulnerabilities/vulnerabilities.table";
import { keyOf, pluck, read } from "./support/scan-files";
import { importFile, newProject, scanningCompany } from "./support/scans";
import { createWorld } from "./support/world";

const world = await createWorld();
const company = await scanningCompany(world);

const root = join(process.env.RONDA_SAMPLES_DIR, "scans");
const samples = readdirSync(root).flatMap((format) =>
  readFileSync(join(root, format, "expected.tsv"), "utf8")
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split("\t"))
    .map(([file, records, note]) => ({
      format,
      file,
      records: Number(records),
      note,
    })),
);

/** What the notes call each severity. */
const WORDS = {
  informational: ["0", "info", "information", "unknown"],
  low: ["1", "low", "note"],
  medium: ["2", "medium", "absent"],
  high: ["3", "high", "error"],
  critical: ["4", "critical"],
};

/** The notes on Nmap count open ports only. These are its scripts' CVEs, by score. */
const SCRIPT_SEVERITIES = {
  "issue4406.xml": { medium: 7, low: 1 },
  "nmap_script_vulners.xml": { medium: 2 },
};

function notedSeverities({ format, file, records, note }) {
  if (format === "nmap")
    return {
      ...(records && { informational: records }),
      ...SCRIPT_SEVERITIES[file],
    };
  const [, counts] = note.match(
    /(?:severity|riskcode|threat|level as written): ([^;]+)/,
  );
  return Object.fromEntries(
    [...counts.toLowerCase().matchAll(/(\w+)=(\d+)/g)].map(
      ([, word, count]) => [
        Object.keys(WORDS).find((severity) => WORDS[severity].includes(word)),
        Number(count),
      ],
    ),
  );
}

function tally(results) {
  const counts = {};
  for (const { severity } of results)
    counts[severity] = (counts[severity] ?? 0) + 1;
  return counts;
}

/** The notes on ZAP count alerts. One with no instances gives a single result. */
async function alertsIn(bytes, format) {
  const text = bytes.toString();
  const bare =
    format === "zap-xml"
      ? text.replace(/<instances>.*?<\/instances>/gs, "")
      : JSON.parse(text, (key, value) => (key === "instances" ? [] : value));
  return (await read(bare)).results;
}

const storedIn = (project) =>
  world.ctx.db
    .select()
    .from(vulnerabilities)
    .where(eq(vulnerabilities.projectId, project))
    .orderBy(vulnerabilities.id);

test.each(samples)("$format/$file", async (sample) => {
  const bytes = readFileSync(join(root, sample.format, sample.file));
  const { format, results } = await read(bytes);
  expect(format).toBe(bytes.length ? sample.format : null);
  const counted = format?.startsWith("zap")
    ? await alertsIn(bytes, format)
    : results;
  expect(tally(counted)).toEqual(notedSeverities(sample));

  const project = await newProject(
    world,
    company,
    `${sample.format} ${sample.file}`,
  );
  const keys = results.map((one) => keyOf(one));
  const distinct = results.filter(
    (_, index) => keys.indexOf(keys[index]) === index,
  );
  const done = {
    status: "done",
    records: sample.records,
    closed: 0,
    reopened: 0,
    merged: 0,
    updated: 0,
  };
  expect(await importFile(world, company, project, bytes)).toMatchObject({
    ...done,
    created: distinct.length,
  });
  const stored = await storedIn(project);
  expect(pluck(stored, "severity").sort()).toEqual(
    pluck(distinct, "severity").sort(),
  );

  expect(await importFile(world, company, project, bytes)).toMatchObject({
    ...done,
    created: 0,
    unchanged: distinct.length,
  });
  expect(await storedIn(project)).toEqual(stored);
});

const jsonLines = samples.filter(
  ({ format, records, note }) =>
    format === "nuclei" && records && note.includes("JSONL"),
);

test.each(jsonLines)(
  "dropping a line of $file closes just its result",
  async ({ file }) => {
    const lines = readFileSync(join(root, "nuclei", file), "utf8")
      .trim()
      .split(/\n+/);
    const project = await newProject(world, company, `Lines of ${file}`);
    const load = (some) =>
      importFile(world, company, project, Buffer.from(some.join("\n")));
    await load(lines);

    for (const line of lines) {
      const rest = lines.filter((other) => other !== line);
      expect(await load(rest)).toMatchObject({ created: 0, closed: 1 });
      const stored = await world.ctx.db
        .select()
        .from(sightings)
        .where(eq(sightings.projectId, project));
      const gone = stored.filter((one) => !one.isReported);
      expect(
        gone.map((one) => [one.fingerprint, one.differsBy].join()),
      ).toEqual((await read(line)).results.map((one) => keyOf(one, project)));
    }
  },
  120_000,
);
