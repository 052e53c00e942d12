import { randomBytes } from "node:crypto";
import { mkdtemp, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openInstallation } from "../src/modules/installation/open-installation";
import { accessToken, refreshToken } from "../src/modules/sessions/tokens";
import { openKeyRing } from "../src/platform/key-ring";
import { createWorld } from "./support/world";

const world = await createWorld();
const folder = await mkdtemp(join(tmpdir(), "ronda-keys-"));
afterAll(() => rm(folder, { recursive: true }));

const contextAt = async (path) => ({
  keys: await openKeyRing(path),
  now: () => new Date(),
});
const claims = { sid: crypto.randomUUID(), sub: crypto.randomUUID() };

test("processes that start together make one private ring", async () => {
  const path = join(folder, "together.json");
  const [one, other] = await Promise.all([
    openKeyRing(path),
    openKeyRing(path),
  ]);
  expect(one.current("a")).toEqual(other.current("a"));
  expect(one.current("a")).not.toEqual(one.current("b"));
  expect((await stat(path)).mode & 0o077).toBe(0);
});

test("an old key verifies until it is removed", async () => {
  const path = join(folder, "rotated.json");
  const token = await accessToken.issue(await contextAt(path), claims);
  const [old] = JSON.parse(await readFile(path, "utf8")).keys;
  const fresh = { id: "2", secret: randomBytes(32).toString("base64") };

  await writeFile(path, JSON.stringify({ keys: [fresh, old] }));
  expect(await accessToken.read(await contextAt(path), token)).toMatchObject(
    claims,
  );
  await writeFile(path, JSON.stringify({ keys: [fresh] }));
  expect(await accessToken.read(await contextAt(path), token)).toBeNull();
});

test("a token that has been read still expires, and is of one kind", async () => {
  const ctx = await contextAt(join(folder, "expiring.json"));
  const token = await accessToken.issue(ctx, claims);
  const { expiresAt } = await accessToken.read(ctx, token);
  const at = (ms) => ({ ...ctx, now: () => new Date(+expiresAt + ms) });
  expect(await accessToken.read(at(-1), token)).toMatchObject(claims);
  expect(await accessToken.read(at(0), token)).toBeNull();
  expect(await refreshToken.read(ctx, token)).toBeNull();
});

test("once a new key has been used, a ring without it is refused, and so is one without the old", async () => {
  const { ctx } = world;
  const [old] = JSON.parse(await readFile(ctx.config.keysFile, "utf8")).keys;
  const fresh = { id: "2", secret: randomBytes(32).toString("base64") };
  async function openWith(...keys) {
    const path = join(folder, "used.json");
    await writeFile(path, JSON.stringify({ keys }));
    await openInstallation({ ...ctx, keys: await openKeyRing(path) });
  }

  await openWith(old, fresh);
  await openWith(old);
  await openWith(fresh, old);
  await openWith(old, fresh);
  await expect(openWith(old)).rejects.toThrow("lacks the key");
  await expect(openWith(fresh)).rejects.toThrow("lacks the key");
});

test("a damaged ring stops the start, and is not replaced", async () => {
  const path = join(folder, "damaged.json");
  await writeFile(path, "{");
  await expect(openKeyRing(path)).rejects.toThrow("must hold");
  expect(await readFile(path, "utf8")).toBe("{");
});
