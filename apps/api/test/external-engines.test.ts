import { openWebLab } from "@ronda/scan-lab";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { readEngineTarget } from "../src/modules/engines/engine-target";
import { nmap } from "../src/modules/engines/nmap/nmap";
import { nuclei } from "../src/modules/engines/nuclei/nuclei";
import { revokeRange } from "../src/modules/ownership/approve-range";
import { storeProvedDomain } from "../src/modules/ownership/claim-domain";
import { openOutbound } from "../src/platform/outbound/outbound";
import { ok } from "./support/client";
import { answering, redirectingTo } from "./support/lab-sites";
import { newProject, scanningCompany, scanOf } from "./support/scans";
import { createWorld } from "./support/world";

const HOST = "shop.example";
const folder = await mkdtemp(join(tmpdir(), "ronda-programs-"));
const standIn = new URL("./support/stand-in.mjs", import.meta.url);
for (const name of ["nmap", "nuclei"])
  await writeFile(
    join(folder, name),
    `#!${process.execPath}\nimport("${standIn}");`,
    { mode: 0o755 },
  );

const lab = await openWebLab();
const world = await createWorld({
  ...lab.settings,
  RONDA_NMAP_PATH: join(folder, "nmap"),
  RONDA_NUCLEI_PATH: join(folder, "nuclei"),
});
afterAll(() => lab.close().then(() => rm(folder, { recursive: true })));
world.dns.set(HOST, { A: ["127.0.0.1"] });

const owner = await scanningCompany(world);
const admin = await world.user("admin");
await ok(
  admin.post(`/scan/internal/company/approve-range/${owner.companyId}`, {
    range: "127.0.0.1",
    reason: "Their own test machine",
  }),
);

async function run(name, target, plan, options = {}) {
  const { ctx = world.ctx, companyId = owner.companyId, ...watching } = options;
  const path = join(folder, name);
  await rm(`${path}.call`, { force: true });
  await writeFile(`${path}.plan`, JSON.stringify(plan));
  const told = { progress: [], log: [] };
  const watch = {
    signal: new AbortController().signal,
    progress: (percent) => told.progress.push(percent),
    log: ({ en }) => told.log.push(en),
    keepChecking() {},
    ...watching,
  };
  const outcome = await { nmap, nuclei }[name]
    .run(ctx, { target: readEngineTarget(target), companyId }, watch)
    .then(
      (seen) => ({ seen }),
      (error) => ({ failure: error.text?.en ?? error }),
    );
  const call = await readFile(`${path}.call`, "utf8").then(
    JSON.parse,
    () => null,
  );
  return { ...outcome, ...told, call };
}

const withConfig = (config) => ({
  ...world.ctx,
  config: { ...world.ctx.config, ...config },
});

test("a program is offered, with its version, only where it starts", async () => {
  expect(await nuclei.installed(world.ctx)).toMatchObject({ version: "3.4.5" });
  const programs = { nmap: join(folder, "missing") };
  expect(await nmap.installed(withConfig({ programs }))).toBeNull();
});

describe("Nmap", () => {
  const PROGRESS =
    '<taskprogress task="Service scan" time="1" percent="40.00"/>\n';
  const report = (state) => ({
    stdout: `<?xml version="1.0"?>
<nmaprun scanner="nmap" version="7.93">
<scaninfo type="connect" protocol="tcp" numservices="1" services="2222"/>
${PROGRESS}<host><status state="up" reason="user-set"/><address addr="127.0.0.1" addrtype="ipv4"/>
<ports><port protocol="tcp" portid="2222"><state state="${state}"/><service name="ssh"/></port></ports></host>
<runstats><finished exit="success"/></runstats></nmaprun>`,
  });
  const scan = (plan, options?) => run("nmap", `${HOST}:2222`, plan, options);
  const own = { tool: "Nmap (Ronda)", target: HOST };
  const covered = {
    ...own,
    type: "coverage",
    ports: [{ protocol: "tcp", from: 2222, to: 2222 }],
  };

  test("is given one address and port, and none of our settings", async () => {
    const { seen, call, progress } = await scan(report("open"));
    expect(call.args.join(" ")).toBe(
      "-sT -sV --version-light -Pn -n --unprivileged --max-rate 50 --stats-every 2s -oX - -p 2222 127.0.0.1",
    );
    expect(Object.keys(call.env)).toEqual(["HOME"]);
    expect(progress).toEqual([70]);
    expect(seen.toSorted((a, b) => a.type.localeCompare(b.type))).toMatchObject(
      [
        covered,
        { ...own, type: "discovery", host: HOST, port: 2222, detail: "ssh" },
        { ...own, type: "result", host: HOST, aliases: ["127.0.0.1"] },
      ],
    );
  });

  test("covers a port that is closed", async () => {
    expect((await scan(report("closed"))).seen).toMatchObject([covered]);
  });

  test.each([
    ["no port answers", report("filtered"), /did not answer/],
    [
      "it exits with an error",
      { ...report("open"), status: 1 },
      /exit status 1/,
    ],
    [
      "it writes without end",
      { stdout: `${"x".repeat(1e5)}\n`, times: 400 },
      /more than 32 MB/,
    ],
  ])("fails when %s", async (_, plan, cause) => {
    expect((await scan(plan)).failure).toMatch(cause);
  });

  test("is stopped when the range of its name's address is revoked", async () => {
    const other = await scanningCompany(world);
    await storeProvedDomain(world.ctx, other.companyId, HOST);
    const range = await ok(
      admin.post(`/scan/internal/company/approve-range/${other.companyId}`, {
        range: "127.0.0.1",
        reason: "Their own test machine",
      }),
    );
    const path = join(folder, "nmap");
    await rm(`${path}.call`, { force: true });
    await writeFile(`${path}.plan`, JSON.stringify({ hangs: true }));
    const project = await newProject(world, other);
    const {
      scan: [{ _id }],
    } = await ok(
      other.post(`/scan/company/project/start/${project}`, {
        engine: "nmap",
        targets: [`${HOST}:2222`],
      }),
    );
    const running = world.runJobs();
    while (!existsSync(`${path}.call`)) await setTimeout(50);
    await revokeRange(world.ctx, admin.actor, range._id, "Sold");
    expect(await running).toEqual([]);
    expect(await scanOf(other, _id)).toMatchObject({
      status: "failed",
      error: expect.stringContaining("covers 127.0.0.1 any more"),
    });
  });

  test("is not started on an address outside the company's ranges", async () => {
    const { companyId } = await scanningCompany(world);
    const { failure, call } = await scan(report("open"), { companyId });
    expect([failure, call]).toEqual([
      expect.stringMatching(/not in a range/),
      null,
    ]);
  });

  test("is killed when the scan is cancelled", async () => {
    const cancel = new AbortController();
    const { failure, call } = await scan(
      { stdout: PROGRESS, hangs: true },
      { signal: cancel.signal, progress: () => cancel.abort("cancelled") },
    );
    expect(failure).toBe("cancelled");
    const isAlive = () => {
      try {
        return process.kill(call.pid, 0);
      } catch {
        return false;
      }
    };
    while (isAlive()) await setTimeout(10);
  });
});

const hello = (_, response) => response.end("hello");
const site = await lab.http(hello);

describe("Nuclei", () => {
  const origin = `http://${HOST}:${site.port}`;
  const own = { tool: "Nuclei (Ronda)", target: origin };
  const visits = [[HOST, site.port]];
  const scan = (plan) =>
    run("nuclei", `${HOST}:${site.port}`, { visits, ...plan });
  const stdout = `${JSON.stringify({
    "template-id": "open-door",
    info: { name: "An open door", severity: "high" },
    type: "http",
    host: origin,
    "matched-at": `${origin}/door`,
  })}\n`;

  test("gives its results and progress, with its reach switched off", async () => {
    const stderr =
      '{"duration":"0:00:02","errors":"0","percent":"35","total":"20"}\n';
    const { seen, call, progress } = await scan({ stdout, stderr });
    expect(seen).toMatchObject([
      { ...own, type: "result", rule: "open-door", severity: "high" },
      { ...own, type: "coverage" },
    ]);
    expect(progress).toEqual([35]);
    expect(call.hosts).toBe(`127.0.0.1 ${HOST}\n`);
    expect(Object.keys(call.env)).toEqual(["HOME", "HOSTS_PATH", "TMPDIR"]);
    for (const part of [
      `-target ${origin} `,
      "-type http,ssl -exclude-tags intrusive,dos,",
      "-disable-update-check -no-interactsh -disable-redirects",
    ])
      expect(call.args.join(" ")).toContain(part);
  });

  test("reaches the target's address and port, and nothing else", async () => {
    const other = await lab.http(hello);
    world.dns.set("other.example", { A: ["127.0.0.1"] });
    const { call, seen, log } = await scan({
      visits: [
        [HOST, site.port],
        ["127.0.0.1", site.port],
        [HOST, other.port],
        ["127.0.0.1", other.port],
        ["other.example", site.port],
      ],
    });
    const page = expect.stringContaining("200 OK");
    expect(call.answers).toEqual([page, page, 2, 2, 2]);
    expect(other.requests).toEqual([]);
    expect(log.at(-1)).toMatch(/blocked: 3/);
    expect(seen).toEqual([{ ...own, type: "coverage" }]);
  });

  test("prefers HTTPS", async () => {
    const { port } = await lab.https(hello, {
      names: [HOST],
      isSelfSigned: true,
    });
    const { call } = await run("nuclei", `${HOST}:${port}`, {});
    expect(call.args[1]).toBe(`https://${HOST}:${port}`);
  });

  test("closes nothing if the target was down for a while", async () => {
    let server;
    const frail = await lab.http(({ url }, response) => {
      if (url === "/template") server = response.socket.server.close();
      response.end();
    });
    const place = [HOST, frail.port];
    const stderr = '{"duration":"0:00:02","percent":"99"}\n';
    const { seen, log } = await run(
      "nuclei",
      `http://${place.join(":")}`,
      { visits: [place, place], stdout, stderr },
      { progress: () => server.listen(frail.port, "127.0.0.1") },
    );
    expect(seen.map(({ type }) => type)).toEqual(["result"]);
    expect(log.at(-1)).toMatch(/failed: 1.*closes nothing/);
  });

  /** The site changes from one handler to the other as the templates run. */
  async function scanChanging(before, after) {
    let handler = before;
    const { port } = await lab.http((request, response) => {
      if (request.url === "/template") handler = after;
      handler(request, response);
    });
    return run("nuclei", `http://${HOST}:${port}`, {
      visits: [[HOST, port]],
      stdout,
    });
  }

  test.each([503, 429])(
    "fails on a site that answers %i, before or after",
    async (status) => {
      const before = await scanChanging(answering(status), hello);
      const after = await scanChanging(hello, answering(status));
      expect(before.call).toBeNull();
      for (const { failure } of [before, after])
        expect(failure).toContain(`status ${status}`);
    },
  );

  test.each([
    ["blocks it at first", answering(403), hello],
    ["blocks it in the end", hello, answering(403)],
    ["is on a detour", hello, redirectingTo("https://status.example", 302)],
  ])("closes nothing on a site that %s", async (_, before, after) => {
    const { seen, log } = await scanChanging(before, after);
    expect(seen.map(({ type }) => type)).toEqual(["result"]);
    expect(log.at(-1)).toMatch(/closes nothing/);
  });

  test("keeps no header, body or extracted value, and still tells results apart", async () => {
    const leak = (value) =>
      JSON.stringify({
        ...JSON.parse(stdout),
        "extracted-results": [value],
        request: "POST /door HTTP/1.1\r\nCookie: id=hush\r\n\r\nkey=hush",
        response: "HTTP/1.1 200 OK\r\nSet-Cookie: id=hush\r\n\r\nKEY=hush",
      });
    const { seen } = await scan({
      stdout: `${leak("hush")}\n${leak("hush too")}\n`,
    });
    const evidence = expect.stringMatching(
      /^… \(.{8}\)\n\nPOST \/door HTTP\/1.1\n\nHTTP\/1.1 200 OK$/,
    );
    expect(seen).toMatchObject([
      { method: "POST", evidence },
      { evidence },
      { type: "coverage" },
    ]);
    expect(seen[0].differsBy).not.toBe(seen[1].differsBy);
    const later = await scan({ stdout: leak("hush too") });
    expect(later.seen[0].differsBy).toBe(seen[1].differsBy);
    expect(JSON.stringify(seen)).not.toContain("hush");
  });

  const skipped = (place) =>
    `[INF] Skipped ${place} from target list as found unresponsive 30 times\n`;
  test.each([
    [
      "has no templates",
      {
        stderr: "[FTL] Could not run nuclei: no templates provided for scan\n",
        status: 1,
      },
      /no templates/,
    ],
    [
      "gives the host up",
      { stderr: skipped(`${HOST}:${site.port}`) },
      /gave up/,
    ],
    [
      "writes half a line",
      { stdout: stdout.slice(0, 30) },
      /could not be read/,
    ],
    ["never connects", { visits: [] }, /without reaching/],
    ["exits with an error", { stdout, status: 2 }, /exit status 2/],
  ])("fails when it %s", async (_, plan, cause) => {
    expect((await scan(plan)).failure).toMatch(cause);
  });

  test("carries on when it gives up another host", async () => {
    expect(
      (await scan({ stderr: skipped("other.example:443") })).seen,
    ).toHaveLength(1);
  });

  test("is not started on a target that is unreachable, or that the guard refuses", async () => {
    const closed = await run("nuclei", `${HOST}:${await lab.closedPort()}`, {});
    expect([closed.failure, closed.call]).toEqual([
      `${HOST} refused the connection.`,
      null,
    ]);

    const outbound = await openOutbound({
      ...world.ctx.config,
      outbound: { ...world.ctx.config.outbound, allowed: [] },
    });
    for (const name of ["nmap", "nuclei"]) {
      const { failure, call } = await run(
        name,
        origin,
        {},
        { ctx: { ...world.ctx, outbound } },
      );
      expect([failure, call]).toEqual([
        expect.stringMatching(/not at a public address/),
        null,
      ]);
    }
  });
});
