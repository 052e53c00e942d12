import { bindRoutes } from "../src/platform/http/bind-routes";
import { createServer } from "../src/platform/http/create-server";
import { allRoutes } from "../src/routes";
import { clientOf } from "./support/client";
import { castOf, findingAt, read, tryMove } from "./support/findings";
import { createWorld } from "./support/world";

const world = await createWorld();

test("an actor with token scopes reaches only what they name", async () => {
  const cast = await castOf(world);
  const finding = await findingAt("validate", cast);
  const actor = { ...cast.company.actor, tokenScopes: ["finding:read"] };
  const app = await createServer(world.ctx.config, undefined);
  bindRoutes(app, world.ctx, allRoutes(null), async () => actor);
  const token = clientOf(app, actor, null);

  expect((await read(token, finding)).allowed_actions).toEqual([]);
  expect((await tryMove(token, finding, "validate-success")).status).toBe(403);
  expect((await token.get("/bugbounty/company/program/list")).status).toBe(403);
  expect((await token.get("/user/auth/me")).status).toBe(403);
  await app.close();
});
