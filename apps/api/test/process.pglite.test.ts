import { once } from "node:events";
import { startRonda } from "./support/command";
import { castOf, findingAt, findingFor } from "./support/findings";
import { createWorld } from "./support/world";

const world = await createWorld();
const cast = await castOf(world);
const waiting = await findingAt("validate", cast);
const tokens = {
  guardian: await cast.guardian.token(),
  company: await cast.company.token(),
};
await world.stop();

const start = (settings = {}) =>
  startRonda(["serve"], { ...world.settings, ...settings });

async function call({ url }, who, path, body?) {
  const response = await fetch(`${url}/api${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      authorization: `Bearer ${tokens[who]}`,
      "content-type": "application/json",
    },
    body: JSON.stringify(body),
  });
  expect(response.status).toBe(200);
  return (await response.json()).data;
}

test("a second process on the same data is refused, and the first carries on", async () => {
  const first = await start();
  expect(await start()).toEqual({
    code: 1,
    output: expect.stringMatching(/^Another Ronda process is already using/),
  });
  expect(await call(first, "guardian", "/health")).toEqual({ status: "ok" });
  first.child.kill("SIGTERM");
  expect(await once(first.child, "close")).toEqual([0, null]);
});

test("after kill -9 in the middle of writes, everything acknowledged is there", async () => {
  const before = await start();
  const create = () =>
    call(
      before,
      "guardian",
      "/bugbounty/guardian/program/report/create",
      findingFor(cast.program),
    );
  await call(
    before,
    "company",
    `/bugbounty/company/program/report/status/${waiting._id}`,
    { status: "validate-success" },
  );

  const acknowledged = [];
  const closed = once(before.child, "close");
  await Promise.allSettled(
    Array.from({ length: 40 }, async () => {
      acknowledged.push((await create()).bugbountyprogramreport._id);
      if (acknowledged.length === 10) before.child.kill("SIGKILL");
    }),
  );
  await closed;

  const after = await start();
  const list = await call(
    after,
    "guardian",
    "/bugbounty/guardian/program/report/list?limit=100",
  );
  expect(list.bugbountyprogramreport.map(({ _id }) => _id)).toEqual(
    expect.arrayContaining(acknowledged),
  );
  expect(
    (await call(after, "guardian", "/public/wallets/income")).total_balance,
  ).toBe(1_875_000);
});

test("the portals are served under a policy that allows only our own scripts", async () => {
  const { url } = await start();
  const page = await fetch(`${url}/dg/wallet`);
  expect(page.headers.get("content-security-policy")).toContain(
    "script-src 'self';",
  );
  expect(page.headers.get("cache-control")).toBe("no-cache");
  expect(await page.text()).toContain("<html");
  for (const path of [
    "/api/nothing",
    "/remotes/guardian/nothing.js",
    "/static/nothing.js",
  ]) {
    expect((await fetch(url + path)).status).toBe(404);
  }
});

test.each(["worker", "serve --no-worker"])(
  "ronda %s is refused on the embedded database",
  async (command) => {
    expect(await startRonda(command.split(" "), world.settings)).toEqual({
      code: 1,
      output: expect.stringContaining(`ronda ${command} needs DATABASE_URL`),
    });
  },
);

test.each([
  [{ PORT: "http" }, "The setting PORT is wrong"],
  [{ DATABASE_URL: "mysql://x" }, "The setting DATABASE_URL is wrong"],
  [{ RONDA_MAIL_FROM: "" }, "The setting RONDA_MAIL_FROM is wrong"],
  [{ RONDA_HOST: "192.0.2.1" }, "Cannot listen as RONDA_HOST and PORT say"],
])("%j stops the start with its name", async (settings, message) => {
  expect(await start(settings)).toEqual({
    code: 1,
    output: expect.stringContaining(message),
  });
});
