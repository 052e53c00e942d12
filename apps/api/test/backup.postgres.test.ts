import { sql } from "drizzle-orm";
import { randomBytes, randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { cp, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import pg from "pg";
import { backUp } from "../src/backup/back-up";
import { connect } from "../src/backup/connect";
import { discardFile } from "../src/modules/files/discard-file";
import { readConfig } from "../src/platform/config";
import { openKeyRing } from "../src/platform/key-ring";
import { backUpTo, everythingIn, scratch } from "./support/backups";
import { ok } from "./support/client";
import { startRonda } from "./support/command";
import { freshData } from "./support/data-folder";
import {
  expectWorkingDemo,
  RELEASED_BACKUP,
  restoreTo,
} from "./support/released";
import { createWorld } from "./support/world";

const path = await scratch();
const removals = [];
afterAll(async () => {
  for (const remove of removals) await remove();
});

async function query(url, text, values?) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** An empty database, whose owner is no superuser and has unusual defaults. */
async function emptyPlace() {
  const { settings, remove } = await freshData();
  const url = new URL(settings.DATABASE_URL);
  const name = url.pathname.slice(1);
  await query(
    globalThis.POSTGRES_URL,
    `create role ${name} login password '${name}';
     alter role ${name} set datestyle = 'SQL, DMY';
     alter role ${name} set timezone = 'Asia/Jakarta';
     alter database ${name} owner to ${name}`,
  );
  removals.push(remove, () =>
    query(globalThis.POSTGRES_URL, `drop role ${name}`),
  );
  Object.assign(url, { username: name, password: name });
  return { ...settings, DATABASE_URL: url.href };
}

// An embedded install: the demo, and values that are easily lost on the way.
const AWKWARD = 'tab\t line\n \u2028 "quote" \\N {a,b} NULL 🦉';
const first = { RONDA_DATA_DIR: path("first") };
await restoreTo(first);
const connection = await connect(readConfig(first));
await connection.rows(sql`
  update installation set address = ${AWKWARD.repeat(70_000)}, npwp = '', legal_name = 'null'`);
await connection.runScript(`
  select setval('scans_sequence_seq', 9007199254740993);
  select pgboss.create_queue('webhook', '{}');
  insert into pgboss.job (name, data) values ('webhook', 'null'), ('webhook', null), ('webhook', '{"n": 1.10}')`);
await connection.close();
writeFileSync(path(`first/files/${randomUUID()}`), randomBytes(3_000_001));
writeFileSync(path(`first/files/${randomUUID()}`), "");
await backUpTo(first, path("one"));

const prepare = (settings) => restoreTo(settings, path("one"));
const world = await createWorld({}, { isDemo: true, prepare });

test("embedded to PostgreSQL and back keeps every row, sequence, job, guard, file and key", async () => {
  const original = await everythingIn(first);
  expect(original.jobs.length).toBeGreaterThan(100);
  const middle = await emptyPlace();
  const last = { RONDA_DATA_DIR: path("last") };

  expect(await startRonda(["restore", path("one")], middle)).toEqual({
    code: 0,
    output: expect.stringMatching(/^Restored \d+ rows, \d+ files and the keys/),
  });
  expect(await everythingIn(middle)).toEqual(original);
  expect(await startRonda(["backup", path("two")], middle)).toEqual({
    code: 0,
    output: expect.stringMatching(/^Wrote \d+ rows, \d+ files and the keys/),
  });
  await restoreTo(last, path("two"));
  expect(await everythingIn(last)).toEqual(original);

  for (const secret of [path("two"), path("last/keys.json")]) {
    expect((await stat(secret)).mode & 0o777).toBe(0o600);
  }
  await expect(
    query(middle.DATABASE_URL, "delete from ledger_lines"),
  ).rejects.toThrow(/append-only/);
});

test("a moved install signs people in, opens sealed data and balances", () =>
  expectWorkingDemo(world));

describe("beside a running server", () => {
  const { ctx, settings } = world;

  test("rows and files are of one moment, whatever is written and removed meanwhile", async () => {
    const guardian = await world.user("guardian");
    const upload = async () => (await ok(guardian.upload("proof"))).data._id;
    const ids = {
      uncopied: await upload(),
      copied: await upload(),
      late: await upload(),
    };
    const discard = (name) => discardFile(ctx, ids[name]).then(world.runJobs);
    const isInSnapshot = async () =>
      (
        await query(
          settings.DATABASE_URL,
          "select from pg_stat_activity where datname = current_database() and state = 'idle in transaction'",
        )
      ).length > 0;

    // What happens as each listing ends: before any snapshot, and in each one.
    const outside = [
      () => discard("uncopied"),
      async () => {
        await discard("copied");
        ids.fleeting = await upload();
      },
      async () => (ids.kept = await upload()),
    ];
    const inside = [
      () => discard("fleeting"),
      async () => {
        await discard("late");
        ids.afterwards = await upload();
      },
    ];
    const storage = {
      ...ctx.storage,
      async *keys() {
        yield* ctx.storage.keys();
        await ((await isInSnapshot()) ? inside : outside).shift()?.();
      },
    };
    const { missing } = await backUp(ctx.config, storage, path("live"));
    expect([missing, outside, inside]).toEqual([0, [], []]);

    const place = await emptyPlace();
    await restoreTo(place, path("live"));
    const { tables, files } = await everythingIn(place);
    const names = Object.keys(ids);
    expect(
      names.filter((name) => tables.files.join().includes(ids[name])),
    ).toEqual(["late", "kept"]);
    expect(names.filter((name) => files[ids[name]])).toEqual(["late", "kept"]);
  });

  test("a backup never overwrites, and a failed one leaves no file", async () => {
    writeFileSync(path("taken"), "mine");
    await expect(backUpTo(settings, path("taken"))).rejects.toThrow(
      /exists already/,
    );
    await expect(backUpTo(settings, path("no/folder"))).rejects.toThrow(
      /^No backup was written/,
    );

    const before = await readdir(path());
    const get = () => {
      throw new Error("Storage is down");
    };
    await expect(
      backUp(ctx.config, { ...ctx.storage, get }, path("failed")),
    ).rejects.toThrow("Storage is down");
    expect(await readdir(path())).toEqual(before);
    expect(readFileSync(path("taken"), "utf8")).toBe("mine");
  });

  test("a backup counts each kind of file that storage has lost", async () => {
    const ids = await query(
      settings.DATABASE_URL,
      `(select id from kyc_checks where status = 'approved' limit 1)
       union all (select id from final_reports limit 1)
       union all (select file_key from report_templates limit 1)`,
    );
    async function* keys() {
      for await (const key of ctx.storage.keys())
        if (!ids.some(({ id }) => id === key)) yield key;
    }
    const lacking = { ...ctx.storage, keys };
    expect(await backUp(ctx.config, lacking, path("lost"))).toMatchObject({
      missing: 3,
    });
  });

  test("a backup with the wrong settings says so", async () => {
    const elsewhere = { ...settings, RONDA_DATA_DIR: path("elsewhere") };
    const keys = path("elsewhere/keys.json");
    await expect(backUpTo(elsewhere, path("wrong"))).rejects.toThrow(
      /no keys at/,
    );
    await openKeyRing(keys);
    await expect(backUpTo(elsewhere, path("wrong"))).rejects.toThrow(
      /lacks the key/,
    );
    await cp(ctx.config.keysFile, keys);
    const { DATABASE_URL } = await emptyPlace();
    await expect(
      backUpTo({ ...elsewhere, DATABASE_URL }, path("wrong")),
    ).rejects.toThrow(/holds no data/);
    expect(await startRonda(["backup", path("wrong")], elsewhere)).toEqual({
      code: 1,
      output: expect.stringMatching(/The backup lacks \d+ files/),
    });
  });
});

describe("a restore", () => {
  const whole = readFileSync(RELEASED_BACKUP);
  const text = gunzipSync(whole).toString();
  const edited = (from, to) => gzipSync(text.replace(from, to), { level: 1 });
  const flipped = (at) =>
    whole.map((byte, index) => (index === at ? ~byte : byte));
  const [DAMAGED, FOREIGN] = [
    /is damaged or cut short/,
    /is not a file that ronda backup made/,
  ];

  let place;
  beforeAll(async () => (place = await emptyPlace()));
  const tablesIn = ({ DATABASE_URL }) =>
    query(
      DATABASE_URL,
      "select tablename from pg_tables where tableowner = current_user",
    );

  // prettier-ignore
  test.each([
    ["an empty file", () => "", FOREIGN],
    ["a text", () => "-- PostgreSQL database dump", FOREIGN],
    ["another gzip", () => gzipSync("x".repeat(1e6)), FOREIGN],
    ["half of it", () => whole.subarray(0, whole.length / 2), DAMAGED],
    ["all but its last byte", () => whole.subarray(0, -1), DAMAGED],
    ["a changed byte", () => flipped(whole.length >> 1), DAMAGED],
    ["a wrong checksum", () => flipped(whole.length - 6), DAMAGED],
    ["no ending", () => edited(/\{"type":"end".*\n/, ""), DAMAGED],
    ["two backups in one", () => Buffer.concat([whole, whole]), DAMAGED],
    ["a file outside storage", () => edited('"type":"file","key":"', '$&../'), DAMAGED],
    ["a newer format", () => edited('"format":1', '"format":2'), /newer release/],
    ["a newer schema", () => edited('],"key_ring"', ",9999999999999$&"), /newer release/],
    ["an unknown table", () => edited('"name":"users","columns"', '"name":"users; --","columns"'), /^Nothing was restored.*no table users; --/],
    ["rows that point at nothing", () => edited(/("name":"companies","columns".*\n).*\n/, "$1"), /^Nothing was restored.*violates foreign key/],
  ])("of %s is refused, and leaves the target as it was", async (_, bytes, message) => {
    writeFileSync(path("bad"), bytes());
    await expect(restoreTo(place, path("bad"))).rejects.toThrow(message);
    expect(await tablesIn(place)).toEqual([]);
    expect(await readdir(place.RONDA_DATA_DIR, { recursive: true })).toEqual(["files"]);
  });

  test("is refused with no backup, or over other keys or files", async () => {
    await expect(restoreTo(place, path("none"))).rejects.toThrow(
      /^Cannot read/,
    );
    for (const [name, message] of [
      ["keys.json", /holds other keys/],
      ["files/theirs", /Storage holds files/],
    ]) {
      const theirs = join(place.RONDA_DATA_DIR, name);
      writeFileSync(theirs, "theirs");
      await expect(restoreTo(place)).rejects.toThrow(message);
      expect(readFileSync(theirs, "utf8")).toBe("theirs");
      await rm(theirs);
    }
    expect(await tablesIn(place)).toEqual([]);
  });

  test("can then be tried again, but not over data", async () => {
    await restoreTo(place);
    const restored = await everythingIn(place);
    await expect(restoreTo(place)).rejects.toThrow(/is not empty/);
    expect(await everythingIn(place)).toEqual(restored);
  });

  test("is allowed where only the backup's own keys and files are", async () => {
    const { DATABASE_URL } = await emptyPlace();
    await restoreTo({ ...place, DATABASE_URL });
    expect(await everythingIn({ ...place, DATABASE_URL })).toEqual(
      await everythingIn(place),
    );
  });
});
