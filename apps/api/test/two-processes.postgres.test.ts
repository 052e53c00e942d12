import { sql } from "drizzle-orm";
import { createApp } from "../src/app";
import { openContext } from "../src/platform/context";
import { castOf, findingAt, move } from "./support/findings";
import { connectAs, nextEvent } from "./support/sockets";
import { createWorld, MIGRATIONS } from "./support/world";

const world = await createWorld();

test("a bell on another server rings, even after the database drops its connection", async () => {
  const other = await openContext(world.ctx.config, MIGRATIONS);
  const app = await createApp(other);
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  const cast = await castOf(world);
  const finding = await findingAt("submit", cast);
  const socket = await connectAs(url, cast.guardian);

  const first = nextEvent(socket, "notification:list");
  await move(cast.admin, finding, "review");
  expect((await first).count).toBe(1);

  const second = nextEvent(socket, "notification:list");
  await world.ctx.db.execute(sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and query like 'listen%'`);
  await move(cast.admin, finding, "validate");
  expect((await second).count).toBe(2);

  await app.close();
  await other.close();
});
