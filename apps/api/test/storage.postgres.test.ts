import { createHash, randomBytes, randomUUID } from "node:crypto";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { readConfig } from "../src/platform/config";
import { tooLarge } from "../src/platform/errors";
import { isOutage } from "../src/platform/outage";
import { openStorage } from "../src/platform/storage";
import { eventually } from "./support/eventually";
import { startSeaweed } from "./support/seaweed";

const seaweed = await startSeaweed();
const RONDA_DATA_DIR = await mkdtemp(join(tmpdir(), "ronda-test-"));
afterAll(() => rm(RONDA_DATA_DIR, { recursive: true }));

const open = async (settings) => openStorage(readConfig(settings));
const folder = await open({ RONDA_DATA_DIR });
const bucket = await open(seaweed.settings);
const unfinishedFiles = async () =>
  (await readdir(join(RONDA_DATA_DIR, "files"))).filter((name) =>
    name.endsWith(".part"),
  );

const MEGABYTE = randomBytes(1024 * 1024);
/** Enough for several parts of an S3 upload. */
const LARGE = Array.from({ length: 12 }, (_, at) => MEGABYTE.subarray(at));
const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000);
const digestOf = (bytes) => createHash("sha256").update(bytes).digest("hex");

describe.each([
  ["a folder", folder, unfinishedFiles],
  ["a bucket", bucket, seaweed.unfinished],
])("%s", (_, storage, unfinished) => {
  async function keys() {
    const all = [];
    for await (const key of storage.keys()) all.push(key);
    return all.sort();
  }
  afterEach(async () => {
    for (const key of await keys()) await storage.remove(key);
  });

  test.each([
    ["empty", []],
    ["small", [new Uint8Array([0, 255]), Buffer.from("proof")]],
    ["large", LARGE],
  ])("gives back a file that is %s", async (key, chunks) => {
    await storage.put(key, chunks);
    expect(digestOf(await buffer(storage.get(key)))).toBe(
      digestOf(Buffer.concat(chunks)),
    );
    expect(await keys()).toEqual([key]);
  });

  test("a removed file is missing, and can be removed again", async () => {
    await storage.put("gone", [MEGABYTE]);
    await storage.remove("gone");
    await storage.remove("gone");
    await expect(buffer(storage.get("gone"))).rejects.toMatchObject({
      code: "ENOENT",
    });
  });

  test.each([1, LARGE.length])(
    "an upload that fails after %i MB says why, and changes nothing",
    async (count) => {
      await storage.put("kept", [Buffer.from("before")]);
      const refusal = tooLarge({ en: "Too large", id: "Terlalu besar" });
      async function* failing() {
        yield* LARGE.slice(0, count);
        throw refusal;
      }
      for (const key of ["kept", "new"])
        await expect(storage.put(key, failing())).rejects.toBe(refusal);
      expect(await text(storage.get("kept"))).toBe("before");
      expect([await keys(), await unfinished()]).toEqual([["kept"], []]);
    },
  );

  test("an upload is stored as it arrives, listed only once whole, and discarded when old", async () => {
    const sender = new PassThrough();
    const stalled = storage.put(randomUUID(), sender).catch(() => "failed");
    for (const chunk of LARGE) sender.write(chunk);
    await eventually(async () => expect(await unfinished()).toHaveLength(1));
    expect(await keys()).toEqual([]);

    await storage.discardUnfinished(inMinutes(-60));
    expect(await unfinished()).toHaveLength(1);
    await eventually(async () => {
      await storage.discardUnfinished(inMinutes(60));
      expect(await unfinished()).toEqual([]);
    });
    sender.destroy(new Error("The sender left"));
    expect([await stalled, await keys()]).toEqual(["failed", []]);
  });

  test("old files are found by their ending", async () => {
    for (const key of ["a.scan", "b.print"]) await storage.put(key, [MEGABYTE]);
    expect(await storage.olderThan(inMinutes(60), ".scan")).toEqual(["a.scan"]);
    expect(await storage.olderThan(inMinutes(-60), ".scan")).toEqual([]);
  });
});

test("a bucket is listed past its first page", async () => {
  const left = new Set(Array.from({ length: 1001 }, (_, at) => `file-${at}`));
  const waiting = left.values();
  const fill = async () => {
    for (const key of waiting) await bucket.put(key, []);
  };
  await Promise.all([fill(), fill(), fill(), fill()]);
  for await (const key of bucket.keys()) left.delete(key);
  expect([...left]).toEqual([]);
});

test.each([
  ["RONDA_S3_BUCKET", "another", /RONDA_S3_BUCKET does not exist/],
  ["RONDA_S3_SECRET_ACCESS_KEY", "wrong", /RONDA_S3_SECRET_ACCESS_KEY list/],
  ["RONDA_S3_ACCESS_KEY_ID", "wrong", /not let RONDA_S3_ACCESS_KEY_ID/],
  ["RONDA_S3_SECRET_ACCESS_KEY", "", /RONDA_S3_SECRET_ACCESS_KEY is wrong/],
  ["RONDA_S3_BUCKET", "", /RONDA_S3_BUCKET is wrong/],
])("%s=%s stops the start by name", (name, value, message) =>
  expect(open({ ...seaweed.settings, [name]: value })).rejects.toThrow(message),
);

test("storage that has gone is an outage, not a missing file, and stops a start", async () => {
  await bucket.check();
  await seaweed.kill();
  for (const ask of [
    () => bucket.check(),
    () => bucket.put("any", [MEGABYTE]),
    () => buffer(bucket.get("any")),
  ])
    expect(await ask().catch(isOutage)).toBe(true);
  await expect(open(seaweed.settings)).rejects.toThrow(
    /^Cannot reach the storage in RONDA_S3_ENDPOINT: .*ECONNREFUSED/,
  );
});
