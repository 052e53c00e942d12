import { SCAN_LIMITS } from "@ronda/domain";
import { eq } from "drizzle-orm";
import fc from "fast-check";
import { randomUUID } from "node:crypto";
import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { tidyUp } from "../src/housekeeping";
import { projectDays } from "../src/modules/projects/projects.table";
import { offerImports } from "../src/modules/scan-imports/import-line";
import { uploadKey } from "../src/modules/scan-imports/uploads";
import { ScanFailure } from "../src/modules/scans/observation";
import { runScan } from "../src/modules/scans/run-scan";
import { scans } from "../src/modules/scans/scans.table";
import { statusAt } from "../src/modules/vulnerabilities/status";
import {
  history,
  sightings,
  vulnerabilities,
} from "../src/modules/vulnerabilities/vulnerabilities.table";
import { DAY } from "../src/platform/time";
import { invalidIn, ok, refusalOf } from "./support/client";
import {
  coverage,
  importFile,
  newProject,
  observe,
  result,
  scanningCompany,
  scanOf,
} from "./support/scans";
import { createWorld } from "./support/world";

const world = await createWorld();
const { db } = world.ctx;
const company = await scanningCompany(world);

let project;
beforeEach(async () => {
  project = await newProject(world, company);
});

const COUNTS = [
  "created",
  "unchanged",
  "closed",
  "reopened",
  "merged",
  "updated",
];
/** Those that are not 0. */
const countsOf = (scan) =>
  Object.fromEntries(
    COUNTS.filter((name) => scan[name]).map((name) => [name, scan[name]]),
  );
const see = async (...observations) =>
  countsOf(await observe(world, company, project, observations));

const inProject = () => eq(vulnerabilities.projectId, project);
const stored = () =>
  db
    .select({
      title: vulnerabilities.title,
      severity: vulnerabilities.severity,
      status: statusAt(world.ctx.now()),
    })
    .from(vulnerabilities)
    .where(inProject())
    .orderBy(vulnerabilities.title);
const statuses = async () => (await stored()).map(({ status }) => status);
const events = async () => {
  const rows = await db
    .select({ type: history.type })
    .from(history)
    .innerJoin(vulnerabilities, eq(vulnerabilities.id, history.vulnerabilityId))
    .where(inProject())
    .orderBy(history.sequence);
  return rows.map(({ type }) => type);
};

describe("a later scan", () => {
  test("that says the same changes nothing", async () => {
    const file = [result(), result({ rule: "other" }), coverage()];
    expect(await see(...file)).toEqual({ created: 2 });
    expect(await see(...file)).toEqual({ unchanged: 2 });
    expect(await events()).toEqual(["created", "created"]);
  });

  test("closes what is gone, and reopens it when it returns", async () => {
    await see(result(), coverage());
    expect(await see(coverage())).toEqual({ closed: 1 });
    expect(await see(coverage())).toEqual({});
    expect(await see(result(), coverage())).toEqual({ reopened: 1 });
    expect(await events()).toEqual(["created", "closed", "reopened"]);
  });

  test.each([
    ["another tool", [coverage({ tool: "ZAP" })]],
    ["another target", [coverage({ target: "blog.test" })]],
    ["no target", []],
    [
      "other ports",
      [coverage({ ports: [{ protocol: "tcp", from: 1, to: 442 }] })],
    ],
    [
      "another protocol",
      [coverage({ ports: [{ protocol: "udp", from: 1, to: 1000 }] })],
    ],
    ["a check that did not run", [coverage({ except: ["tls"] })]],
  ])("of %s closes nothing", async (_, later) => {
    await see(result({ port: 443, protocol: "tcp", family: "tls" }));
    expect(await see(...later)).toEqual({});
    const ports = [{ protocol: "tcp", from: 443, to: 443 }];
    expect(await see(coverage({ ports, except: ["dns"] }))).toEqual({
      closed: 1,
    });
  });

  test("in another project closes nothing", async () => {
    await see(result());
    await observe(world, company, await newProject(world, company), [
      coverage(),
    ]);
    expect(await statuses()).toEqual(["open"]);
  });

  test("changes a severity, and says so", async () => {
    await see(result());
    expect(await see(result({ severity: "low" }))).toEqual({ updated: 1 });
    expect(await see(result({ severity: "low", evidence: "new" }))).toEqual({
      unchanged: 1,
    });
    const [{ details }] = await db
      .select()
      .from(sightings)
      .where(eq(sightings.projectId, project));
    expect([details.evidence, (await stored())[0].severity]).toEqual([
      "new",
      "low",
    ]);
  });

  test("may name a target that the first did not, or leave it out", async () => {
    const inCode = (target) =>
      result({ host: undefined, location: "app.js", target });
    await see(inCode(null));
    expect(await see(inCode("shop"))).toEqual({ unchanged: 1 });
    expect(await see(inCode(null))).toEqual({ unchanged: 1 });
    expect(await see(inCode("blog"), coverage({ target: "blog" }))).toEqual({
      created: 1,
    });
    expect(await see(coverage({ target: "shop" }))).toEqual({ closed: 1 });
  });

  test("that names the target finds each of several that had none", async () => {
    const both = (target) =>
      ["1", "2"].map((differsBy) =>
        result({ host: undefined, target, differsBy }),
      );
    await see(...both(null));
    expect(await see(...both("shop"))).toEqual({ unchanged: 2 });
  });

  test.each([
    ["false_positive", "false_positive", {}, { unchanged: 1 }],
    ["accepted_risk", "closed", { closed: 1 }, { reopened: 1 }],
  ])(
    "lets the decision %s stand",
    async (decision, whileGone, going, returning) => {
      await see(result());
      await db
        .update(vulnerabilities)
        .set({ decision, acceptedUntil: new Date("2999-01-01") })
        .where(inProject());
      expect(await see(coverage())).toEqual(going);
      expect(await statuses()).toEqual([whileGone]);
      expect(await see(result())).toEqual(returning);
      expect(await statuses()).toEqual([decision]);
    },
  );
});

describe("two results", () => {
  test.each([
    "host",
    "port",
    "location",
    "matcher",
    "parameter",
    "method",
    "package",
  ])("that differ in %s stay two", async (field) => {
    const two = [1, 2].map((value) =>
      result({
        cves: ["CVE-2021-44228"],
        [field]: field === "port" ? value : `v${value}`,
      }),
    );
    expect(await see(...two)).toEqual({ created: 2 });
  });

  test("that differ only far into a long location or target stay two", async () => {
    const [a, b] = ["a", "b"].map((end) => "x".repeat(9000) + end);
    const three = [
      result({ location: a, target: a }),
      result({ location: b, target: a }),
      result({ location: a, target: b }),
    ];
    expect(await see(...three)).toEqual({ created: 3 });
    expect(await see(coverage({ target: b }))).toEqual({ closed: 1 });
  });

  test("that differ in what may change keep their own rows", async () => {
    const [old, older, oldest] = ["1.2", "1.1", "1.0"].map((version) =>
      result({ title: `TLS ${version}`, differsBy: version }),
    );
    expect(await see(older, oldest)).toEqual({ created: 2 });
    expect(await see(old, oldest, older, coverage())).toEqual({
      created: 1,
      unchanged: 2,
    });
    expect(await see(old, older, coverage())).toEqual({
      unchanged: 2,
      closed: 1,
    });
    expect(await statuses()).toEqual(["closed", "open", "open"]);
    const changed = { ...old, differsBy: "1.3" };
    expect(await see(changed, changed, older, coverage())).toEqual({
      unchanged: 2,
    });
    expect(await statuses()).toEqual(["closed", "open", "open"]);
  });

  test("that are the same are one, at the higher severity, however far apart", async () => {
    const others = Array.from({ length: 600 }, (_, index) =>
      result({ rule: `r${index}`, title: "Z" }),
    );
    const file = [
      result({ severity: "low" }),
      result(),
      ...others,
      result({ severity: "high" }),
      result(),
    ];
    expect(await see(...file)).toEqual({ created: 601 });
    expect(await see(...file)).toEqual({ unchanged: 601 });
    expect((await stored())[0].severity).toBe("high");
  });
});

describe("one CVE from two tools", () => {
  const cves = ["CVE-2021-44228"];
  const byNuclei = result({ cves, port: 443 });
  const byNessus = (fields?) =>
    result({
      tool: "Nessus",
      host: "192.0.2.7",
      aliases: ["Shop.test"],
      cves,
      severity: "critical",
      ...fields,
    });

  test("is one vulnerability, open while either reports it", async () => {
    await see(byNuclei);
    expect(await see(byNessus())).toEqual({ merged: 1 });
    expect(await stored()).toMatchObject([{ severity: "critical" }]);

    await see(coverage({ tool: "Nessus", target: "192.0.2.7" }));
    expect(await stored()).toMatchObject([
      { severity: "medium", status: "open" },
    ]);
    expect(await see(coverage())).toEqual({ closed: 1 });
    expect(await see(byNessus())).toEqual({ reopened: 1 });
  });

  test.each([
    ["asset", { aliases: [] }],
    ["port", { port: 8443 }],
    ["CVE", { cves: ["CVE-2014-0160"] }],
  ])("is two on another %s", async (_, fields) => {
    await see(byNuclei);
    expect(await see(byNessus(fields))).toEqual({ created: 1 });
  });

  test("is not joined to another port through a tool that names none", async () => {
    await see(byNuclei);
    await see(byNessus());
    expect(await see({ ...byNuclei, tool: "Nmap", port: 8443 })).toEqual({
      created: 1,
    });
  });

  test("is found by either's names", async () => {
    await see(byNuclei);
    await see(byNessus());
    expect(
      await db.select().from(vulnerabilities).where(inProject()),
    ).toMatchObject([
      {
        asset: "shop.test",
        names: ["shop.test", "192.0.2.7"],
        address: "192.0.2.7",
      },
    ]);
  });

  test("does not join one tool's two results", async () => {
    await see(byNessus());
    expect(await see(byNuclei, { ...byNuclei, location: "/api" })).toEqual({
      merged: 1,
      created: 1,
    });
  });
});

test("after any scans, exactly what each tool last said of each target is open", async () => {
  const anyScan = fc.record({
    tool: fc.constantFrom("Nuclei", "ZAP"),
    host: fc.constantFrom("a.test", "b.test"),
    rules: fc.array(fc.constantFrom("x", "y", "z"), { maxLength: 4 }),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(anyScan, { minLength: 3, maxLength: 8 }),
      async (sequence) => {
        project = await newProject(world, company);
        const last = new Map();
        for (const { tool, host, rules } of sequence) {
          // Both tools know `x` as one CVE.
          const results = rules.map((rule) =>
            rule === "x"
              ? result({
                  tool,
                  host,
                  rule,
                  title: `${host} x`,
                  cves: ["CVE-2020-0001"],
                })
              : result({ tool, host, rule, title: `${host} ${rule} ${tool}` }),
          );
          await see(...results, coverage({ tool, target: host }));
          last.set(
            tool + host,
            results.map(({ title }) => title),
          );
        }
        const open = (await stored()).filter(({ status }) => status === "open");
        expect(open.map(({ title }) => title).sort()).toEqual(
          [...new Set([...last.values()].flat())].sort(),
        );
      },
    ),
    { seed: 7, numRuns: 12 },
  );
});

test("text that a column cannot hold is kept", async () => {
  const odd = 'a\0b \ud800 {"x",} \\';
  const fields = {
    title: odd,
    rule: odd,
    host: odd,
    location: odd,
    package: odd,
    evidence: odd,
    aliases: ["fe80::1%eth0"],
  };
  expect(await see(result(fields))).toEqual({ created: 1 });
  const [{ details }] = await db
    .select()
    .from(sightings)
    .where(eq(sightings.projectId, project));
  expect([details.evidence, (await stored())[0].title]).toEqual([
    odd,
    'a␀b <U+D800> {"x",} \\',
  ]);
  expect(await see(coverage({ target: odd }))).toEqual({ closed: 1 });
});

describe("a scan that does not reach its end", () => {
  const many = Array.from({ length: 600 }, (_, index) =>
    result({ rule: `r${index}` }),
  );

  test("changes nothing", async () => {
    await see(result());
    function* halfway() {
      yield* [coverage(), ...many];
      throw new ScanFailure({ en: "Cut short.", id: "Terpotong." });
    }
    const scan = await observe(world, company, project, halfway());
    expect([scan.status, scan.error, countsOf(scan)]).toEqual([
      "failed",
      "Cut short.",
      {},
    ]);
    expect(await events()).toEqual(["created"]);
  });

  test("because the server stops is queued again", async () => {
    const { scan } = await ok(send(NUCLEI));
    const stopping = new AbortController();
    const observe = async () => (stopping.abort(), many);
    await runScan(
      world.ctx,
      scan._id,
      { minutes: () => 1, observe },
      stopping.signal,
    );
    expect([(await scanOf(company, scan._id)).status, await stored()]).toEqual([
      "queued",
      [],
    ]);
    expect(await world.runJobs()).toEqual([]);
    expect(countsOf(await scanOf(company, scan._id))).toEqual({ created: 2 });
  });

  test("because it was cancelled stores nothing", async () => {
    const { scan } = await ok(send(NUCLEI));
    async function observe() {
      await db
        .update(scans)
        .set({ status: "failed", isCancelled: true })
        .where(eq(scans.id, scan._id));
      return many;
    }
    await runScan(world.ctx, scan._id, { minutes: () => 1, observe });
    expect([
      (await scanOf(company, scan._id)).is_cancelled,
      await stored(),
    ]).toEqual([true, []]);
  });
});

const line = (id, severity = "high") =>
  JSON.stringify({
    "template-id": id,
    info: { name: `Weak ${id}`, severity },
    type: "http",
    host: "https://shop.test",
    "matched-at": `https://shop.test/${id}`,
  }) + "\n";
const NUCLEI = line("a") + line("b", "low");
const send = (bytes, fields?, client = company) =>
  client.sendFile(
    `/scan/:role/project/import/${project}`,
    bytes,
    "results.jsonl",
    fields,
  );
const load = (bytes, fields?) =>
  importFile(world, company, project, bytes, fields);
const apply = (scan) => company.post(`/scan/company/scan/apply/${scan._id}`);
const FOLDER = join(world.ctx.config.dataDir, "files");
const filesOf = (scan) =>
  readdirSync(FOLDER).filter((name) => name.startsWith(scan._id));

describe("an uploaded file", () => {
  test("that a crash left behind, whole or in part, is removed after a day", async () => {
    const { storage, now } = world.ctx;
    await tidyUp(world.ctx);
    const { scan: waiting } = await ok(send(NUCLEI));
    const evidence = randomUUID();
    await storage.put(evidence, [Buffer.from("proof")]);
    const needed = readdirSync(FOLDER);
    expect(needed).toEqual(
      expect.arrayContaining([uploadKey(waiting._id), evidence]),
    );

    await storage.put(uploadKey(randomUUID()), [Buffer.from(NUCLEI)]);
    const sender = new PassThrough();
    const stalled = storage.put(randomUUID(), sender).catch(() => {});
    while (readdirSync(FOLDER).length < needed.length + 2) await sleep(10);
    for (const name of readdirSync(FOLDER))
      utimesSync(join(FOLDER, name), now(), now());

    world.wait(DAY - 60);
    await tidyUp(world.ctx);
    expect(readdirSync(FOLDER)).toHaveLength(needed.length + 2);
    world.wait(120);
    await tidyUp(world.ctx);
    expect(readdirSync(FOLDER)).toEqual(needed);

    sender.end();
    await stalled;
    expect(await world.runJobs()).toEqual([]);
    expect((await scanOf(company, waiting._id)).created).toBe(2);
  });

  test("is queued, imported, and then not kept", async () => {
    const { scan } = await ok(send(NUCLEI));
    expect(scan).toMatchObject({
      status: "queued",
      file_name: "results.jsonl",
    });
    expect(await world.runJobs()).toEqual([]);
    expect(await scanOf(company, scan._id)).toMatchObject({
      status: "done",
      format: "nuclei",
      records: 2,
      created: 2,
      error: null,
    });
    expect(filesOf(scan)).toEqual([]);
    const days = await db
      .select()
      .from(projectDays)
      .where(eq(projectDays.projectId, project));
    expect(days).toMatchObject([{ open: { high: 1, low: 1, critical: 0 } }]);
  });

  test("with no results closes only the target that it is said to be of", async () => {
    await load(NUCLEI);
    expect(countsOf(await load("[]"))).toEqual({});
    expect(countsOf(await load("[]", { target: "https://blog.test" }))).toEqual(
      {},
    );
    expect(countsOf(await load("[]", { target: "https://shop.test" }))).toEqual(
      { closed: 2 },
    );
  });

  test("that can close nothing says so", async () => {
    expect((await load(NUCLEI)).log).toEqual([]);
    expect((await load("[]")).log).toMatchObject([
      { is_warning: true, text: expect.stringContaining("names no target") },
    ]);
  });

  test("waits for the one sent before it", async () => {
    const { scan: first } = await ok(send(NUCLEI));
    const { scan: second } = await ok(send(line("a")));
    const setFirst = (status) =>
      db.update(scans).set({ status }).where(eq(scans.id, first._id));
    await setFirst("running");
    expect(await world.runJobs()).toEqual([]);
    expect((await scanOf(company, second._id)).status).toBe("queued");
    await setFirst("queued");
    await offerImports(world.ctx);
    expect(await world.runJobs()).toEqual([]);
    expect(await statuses()).toEqual(["open", "closed"]);
  });

  test("of 0 bytes is done, and closes nothing", async () => {
    await load(NUCLEI);
    const scan = await load("", { target: "https://shop.test" });
    expect([scan.status, scan.records, countsOf(scan)]).toEqual([
      "done",
      0,
      {},
    ]);
  });

  test("that is cut short fails, and changes nothing", async () => {
    await load(NUCLEI);
    const scan = await load(line("c") + line("a").slice(0, 40));
    expect([scan.status, scan.error, filesOf(scan)]).toEqual([
      "failed",
      expect.stringMatching(/cut|ends/i),
      [],
    ]);
    expect(await statuses()).toEqual(["open", "open"]);
  });

  test("past 200 MB is refused before it is read", async () => {
    const headers = {
      "content-type": "multipart/form-data; boundary=x",
      "content-length": String(SCAN_LIMITS.fileBytes + 1e6),
    };
    const answer = company.post(
      `/scan/company/project/import/${project}`,
      "--x",
      headers,
    );
    expect(await refusalOf(answer)).toBe("413 too_large");
  });

  test("with a wrong field is refused by name", async () => {
    expect(await invalidIn(send(NUCLEI, { dry_run: "maybe" }))).toEqual([
      "dry_run",
    ]);
  });

  test("needs the feature, the permission and the project", async () => {
    const askers = [
      await world.company(),
      await world.member(company, ["scan:read"]),
      await world.member(company, ["scan:run"]),
      await scanningCompany(world),
    ];
    const refusals = [];
    for (const asker of askers)
      refusals.push(await refusalOf(send(NUCLEI, {}, asker)));
    expect(refusals).toEqual([
      "403 feature_off",
      "403 forbidden",
      "403 forbidden",
      "404 not_found",
    ]);
  });
});

describe("a dry run", () => {
  const dryRun = () => load(line("a") + line("c"), { dry_run: "true" });

  test("shows what its import then does, once", async () => {
    await load(NUCLEI);
    const scan = await dryRun();
    const counts = { created: 1, unchanged: 1, closed: 1 };
    expect(countsOf(scan)).toEqual(counts);
    expect(
      scan.preview.map(({ change, title }) => `${change} ${title}`),
    ).toEqual(["created Weak c", "closed Weak b"]);
    expect(await events()).toEqual(["created", "created"]);

    await ok(apply(scan));
    expect(await refusalOf(apply(scan))).toBe("409 not_applicable");
    expect(await world.runJobs()).toEqual([]);
    expect(await scanOf(company, scan._id)).toMatchObject({
      ...counts,
      dry_run: false,
      preview: null,
    });
    expect(await statuses()).toEqual(["open", "closed", "open"]);
  });

  test("keeps its file for a day", async () => {
    const scan = await dryRun();
    world.wait(DAY + 1);
    await tidyUp(world.ctx);
    expect([await refusalOf(apply(scan)), filesOf(scan)]).toEqual([
      "409 not_applicable",
      [],
    ]);
  });
});
