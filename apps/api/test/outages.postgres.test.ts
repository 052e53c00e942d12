import { once } from "node:events";
import { connect, createServer } from "node:net";
import pg from "pg";
import { createApp } from "../src/app";
import { readConfig } from "../src/platform/config";
import { openContext } from "../src/platform/context";
import { isOutage } from "../src/platform/outage";
import { clientOf, ok, refusalOf } from "./support/client";
import { eventually } from "./support/eventually";
import { createWorld, MIGRATIONS } from "./support/world";

const world = await createWorld();

/** A second server, whose line to the database the test can cut or silence. */
async function behindRelay(settings) {
  const { host, port } = new pg.Client(world.settings.DATABASE_URL);
  const target = host.startsWith("/")
    ? { path: `${host}/.s.PGSQL.${port}` }
    : { host, port };
  const line = { isSilent: false, loseAnswerTo: null };
  const relay = createServer((near) => {
    const far = connect(target);
    let isDoomed = false;
    near.on("data", (bytes) => {
      isDoomed ||= !!line.loseAnswerTo && bytes.includes(line.loseAnswerTo);
      if (!line.isSilent) far.write(bytes);
    });
    far.on("data", (bytes) => {
      if (isDoomed) near.destroy();
      else if (!line.isSilent) near.write(bytes);
    });
    near.on("error", () => {}).on("close", () => far.destroy());
    far.on("error", () => {}).on("close", () => near.destroy());
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");

  const url = new URL(world.settings.DATABASE_URL);
  Object.assign(url, { host: `127.0.0.1:${relay.address().port}`, search: "" });
  const config = readConfig({
    ...world.settings,
    DATABASE_URL: url.href,
    RONDA_LOG_LEVEL: "error",
    ...settings,
  });
  const ctx = await openContext(config, MIGRATIONS);
  const app = await createApp(ctx);
  return {
    line,
    ctx,
    as: ({ actor, token }) => clientOf(app, actor, token),
    close: () =>
      app
        .close()
        .then(ctx.close)
        .then(() => relay.close()),
  };
}

test("a lost answer costs the pool no connection, and a committed row not its file", async () => {
  const { line, ctx, as, close } = await behindRelay({
    RONDA_DATABASE_POOL: "2",
  });
  for (const statement of ["begin", "commit"]) {
    line.loseAnswerTo = statement;
    for (let count = 0; count < 3; count++)
      expect(await ctx.db.transaction(async () => {}).catch(isOutage)).toBe(
        true,
      );
    expect(ctx.pool.totalCount).toBe(0);
  }

  line.loseAnswerTo = 'insert into "files"';
  const guardian = await world.user("guardian");
  expect(await refusalOf(as(guardian).upload("proof"))).toBe("503 unavailable");
  const { id } = await eventually(async () => {
    const { rows } = await world.ctx.db.execute("select id from files");
    expect(rows).toHaveLength(1);
    return rows[0];
  });
  expect(`${await ctx.storage.get(id).toArray()}`).toBe("proof");
  await close();
});

test("a database that falls silent gives a 503, not a hang, and is found again", async () => {
  const { line, ctx, as, close } = await behindRelay({
    RONDA_DATABASE_TIMEOUT_SECONDS: "3",
  });
  const visitor = as(world.visitor);
  await ok(visitor.get("/health"));

  line.isSilent = true;
  const [health, ready] = await Promise.all([
    visitor.get("/health"),
    visitor.get("/health/ready"),
  ]);
  expect([health.status, ready.status, ready.data]).toEqual([
    503,
    503,
    { obstacles: ["database"] },
  ]);

  const resumed = once(ctx.signals.received, "gap");
  line.isSilent = false;
  await resumed;
  await eventually(() => ok(visitor.get("/health/ready")));
  await close();
});
