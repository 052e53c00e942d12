import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tokenOf } from "./support/api-tokens";
import { ok } from "./support/client";
import {
  coverage,
  newProject,
  observe,
  result,
  scanningCompany,
} from "./support/scans";
import { createWorld } from "./support/world";

const world = await createWorld();
const url = await world.app.listen({ host: "127.0.0.1", port: 0 });
const company = await scanningCompany(world);
const { secret } = await tokenOf(world, company, ["scan:read", "scan:run"]);

const manual = readFileSync(
  new URL("../../../docs/api-tokens.md", import.meta.url),
  "utf8",
);
const script = /```sh\n(#!\/bin\/sh\n.*?)```/s.exec(manual)[1];
const folder = mkdtempSync(join(tmpdir(), "ronda-gate-"));
afterAll(() => rmSync(folder, { recursive: true }));

const nuclei = (severity) =>
  JSON.stringify({
    "template-id": `a-${severity}`,
    info: { name: `A ${severity} thing`, severity },
    type: "http",
    host: "https://shop.test",
    "matched-at": "https://shop.test/admin",
  });

/** Runs the manual's script on a file, and the server's jobs meanwhile. */
async function gate(content, settings = {}) {
  const RONDA_PROJECT = await newProject(world, company, crypto.randomUUID());
  const file = join(folder, `results, ${RONDA_PROJECT}.jsonl`);
  writeFileSync(file, content);
  const { PATH } = process.env;
  const env = {
    PATH,
    RONDA_URL: url,
    RONDA_TOKEN: secret,
    RONDA_PROJECT,
    ...settings,
  };
  let outcome;
  execFile(
    "sh",
    ["-c", script, "ronda-gate.sh", file, "shop"],
    { env },
    (error, out, err) => {
      outcome = [error?.code ?? 0, out + err];
    },
  );
  while (!outcome) {
    expect(await world.runJobs()).toEqual([]);
    await sleep(100);
  }
  return outcome;
}

test("the manual's script passes, fails, or says why it cannot tell", async () => {
  const saying = expect.stringContaining;
  const outcomes = await Promise.all([
    gate(nuclei("medium")),
    gate(nuclei("high")),
    gate(nuclei("critical"), { RONDA_DRY_RUN: "true" }),
    gate("Segmentation fault"),
    gate(nuclei("low"), { RONDA_TOKEN: "ronda_pat_0" }),
  ]);
  expect(outcomes).toEqual([
    [0, "1 records. New: 0 critical, 0 high.\n"],
    [1, "1 records. New: 0 critical, 1 high.\n"],
    [1, saying("created critical: A critical thing")],
    [2, expect.stringMatching(/^Ronda: the file was not imported\. [A-Z]/)],
    [2, saying("invalid_token")],
  ]);
});

test("a scan introduces what is new, back or worse, unless it was decided on", async () => {
  const project = await newProject(world, company);
  const highsOf = async (...severities) => {
    const seen = severities.map((severity) => result({ severity }));
    const scan = await observe(world, company, project, [...seen, coverage()]);
    return scan.introduced.high + scan.introduced.critical;
  };
  const steps = [
    ["medium"],
    ["critical"],
    ["critical"],
    ["high"],
    [],
    ["high"],
  ];
  const counted = [];
  for (const step of steps) counted.push(await highsOf(...step));
  expect(counted).toEqual([0, 1, 0, 0, 0, 1]);

  const path = "/scan/company/vulnerability";
  const [{ _id }] = (await ok(company.get(`${path}/list?q=project=${project}`)))
    .vulnerability;
  const decision = { vulnerability: [_id], reason: "Behind the VPN" };
  const until = new Date(Date.now() + 30 * 864e5).toISOString().slice(0, 10);
  await ok(company.post(`${path}/accept-risk`, { ...decision, until }));
  expect([await highsOf(), await highsOf("high")]).toEqual([0, 0]);
  await ok(company.post(`${path}/false-positive`, decision));
  expect(await highsOf("critical")).toBe(0);
});
