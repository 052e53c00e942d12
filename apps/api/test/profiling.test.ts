import { sql } from "drizzle-orm";
import { invalidIn, ok, refusalOf } from "./support/client";
import { complete } from "./support/engagements";
import {
  ENTRY,
  PROFILING,
  report,
  review,
  tryReport,
} from "./support/profiling";
import { readCsv, readXlsx } from "./support/spreadsheets";
import { createWorld } from "./support/world";

const world = await createWorld();
const admin = await world.user("admin");

async function engagement() {
  const company = await world.company();
  const guardian = await world.user("guardian");
  const mate = await world.user("guardian");
  const program = await world.program(company, {
    type: "profile",
    isPrivate: true,
    members: [guardian, mate],
    budget: 0,
  });
  const listPath = `${PROFILING}/entry/list/${program._id}`;
  const listOf = async (client, query = "") =>
    (await ok(client.get(`${listPath}?${query}`))).entry;
  const summaryOf = (client) =>
    ok(client.get(`${PROFILING}/summary/${program._id}`));
  async function accepted(fields) {
    const entries = await report(guardian, program, fields);
    await ok(review(admin, program, "accept", entries));
    return entries;
  }
  return {
    company,
    guardian,
    mate,
    program,
    listPath,
    listOf,
    summaryOf,
    accepted,
  };
}

const valuesOf = (entries) => entries.map(({ value }) => value);
const edit = (client, { _id }, fields = {}) =>
  client.put(`${PROFILING}/entry/update/${_id}`, { ...ENTRY, ...fields });
const withdraw = (client, { _id }) =>
  client.send("DELETE", `${PROFILING}/entry/delete/${_id}`);

describe("reporting", () => {
  test("each value becomes an entry, and a repeat is told apart", async () => {
    const { guardian, mate, program, listOf } = await engagement();
    await report(mate, program, { value: "a.example" });
    const value = "https://A.example/login\nb.example\nB.example.\nc.example";
    const { entry, repeats } = await ok(
      tryReport(guardian, program, { value }),
    );

    expect(valuesOf(entry)).toEqual(["b.example", "c.example"]);
    expect(repeats).toEqual(["a.example", "b.example"]);
    expect(await listOf(mate)).toHaveLength(3);
  });

  test("a bad line, or too many, adds nothing", async () => {
    const { guardian, program, listOf } = await engagement();
    const many = Array.from({ length: 101 }, (_, n) => `h${n}.example`);
    for (const value of ["a.example\nnot-a-domain", many.join("\n"), " ,"]) {
      const answer = tryReport(guardian, program, { value });
      expect(await invalidIn(answer)).toEqual(["value"]);
    }
    expect(await listOf(guardian)).toEqual([]);
  });

  test("only the accepted team of a profiling program reports", async () => {
    const { company, guardian } = await engagement();
    const invited = await world.user("guardian");
    const terms = { isPrivate: true, members: [guardian], invited: [invited] };
    const program = await world.program(company, { ...terms, type: "profile" });
    const pentest = await world.program(company, { ...terms, type: "cpp" });
    const stranger = await world.user("guardian");

    expect(await refusalOf(tryReport(invited, program))).toBe("403 forbidden");
    expect(await refusalOf(tryReport(stranger, program))).toBe("404 not_found");
    expect(await refusalOf(tryReport(guardian, pentest))).toBe("404 not_found");
    const [entry] = await report(guardian, program);
    expect(await refusalOf(withdraw(invited, entry))).toBe("404 not_found");
  });

  test("a guardian edits and withdraws their own, until it is reviewed", async () => {
    const { guardian, mate, program, listOf } = await engagement();
    const value = "a.example\nb.example\nc.example";
    const [a, b, c] = await report(guardian, program, { value });

    expect(await refusalOf(edit(mate, a))).toBe("403 forbidden");
    expect(await refusalOf(withdraw(mate, a))).toBe("403 forbidden");
    expect(await refusalOf(edit(guardian, a, { value: "B.example" }))).toBe(
      "409 taken",
    );
    expect(await invalidIn(edit(guardian, a, { value }))).toEqual(["value"]);
    await ok(edit(guardian, a, { value: "d.example" }));
    await ok(withdraw(guardian, b));
    await ok(review(admin, program, "accept", [c]));
    expect(await refusalOf(edit(guardian, c))).toBe("409 reviewed");
    expect(await refusalOf(withdraw(guardian, c))).toBe("409 reviewed");
    expect(valuesOf(await listOf(mate))).toEqual(["c.example", "d.example"]);
  });

  test("completion ends reporting, and what waits is still reviewed", async () => {
    const { guardian, program } = await engagement();
    const [entry] = await report(guardian, program);
    await complete(admin, program);

    expect(await refusalOf(tryReport(guardian, program))).toBe("403 forbidden");
    expect(await refusalOf(edit(guardian, entry))).toBe("403 forbidden");
    await ok(review(admin, program, "accept", [entry]));
  });
});

describe("a leaked account's secret", () => {
  const leaked = { kind: "leaked_account" };

  async function everythingStored() {
    const { db } = world.ctx;
    const { rows: tables } = await db.execute(sql`
      select format('%I.%I', schemaname, tablename) as name from pg_tables
      where schemaname not in ('pg_catalog', 'information_schema')`);
    const all = tables.map(({ name }) => `select t::text from ${name} t`);
    const { rows } = await db.execute(sql.raw(all.join(" union all ")));
    return JSON.stringify(rows);
  }

  test("is in no answer and no table, wherever it was typed", async () => {
    const { guardian, program } = await engagement();
    const body = {
      ...ENTRY,
      ...leaked,
      value: "ani:pasted-KEPT-OUT\nbudi\ncitra;KEPT-OUT",
      secret: "field-KEPT-OUT",
      source: "ftp://dump:url-KEPT-OUT@files.example/",
    };
    const { entry } = await ok(
      guardian.post(`${PROFILING}/entry/create/${program._id}`, body, {
        "idempotency-key": "a-key-for-a-secret",
      }),
    );
    expect(entry.map((e) => [e.value, e.masked_secret])).toEqual([
      ["ani", "pa••••••••"],
      ["budi", "fi••••••••"],
      ["citra", "••••••••"],
    ]);
    const kept = await ok(
      edit(guardian, entry[0], { ...leaked, value: "ana" }),
    );
    const value = "budi:edited-KEPT-OUT";
    const changed = await ok(edit(guardian, entry[1], { ...leaked, value }));
    expect(kept.entry.masked_secret).toBe("pa••••••••");
    expect(changed.entry.masked_secret).toBe("ed••••••••");

    const stored = await everythingStored();
    expect(stored).toContain("citra");
    expect(stored + JSON.stringify([entry, changed])).not.toContain("KEPT-OUT");
    expect(stored).not.toContain("a-key-for-a-secret");
  });

  test.each(["notes", "source"])(
    "is refused in the %s, unquoted",
    async (field) => {
      const { guardian, program } = await engagement();
      const answer = tryReport(guardian, program, {
        ...leaked,
        value: "ani:first\nbudi:KEPT-OUT",
        [field]: "It is KEPT-OUT.",
      });
      expect(await invalidIn(answer)).toEqual([field]);
      const { body } = await answer;
      expect(body.message).toContain("line 2");
      expect(JSON.stringify(body)).not.toContain("KEPT-OUT");
    },
  );
});

describe("review", () => {
  test("the company lists, counts, exports and audits only what was accepted", async () => {
    const { company, guardian, program, listOf, summaryOf } =
      await engagement();
    const [a, b] = await report(guardian, program, {
      value: "a.example\nb.example\nc.example",
      notes: "=1+1",
    });
    await ok(review(admin, program, "accept", [a]));
    await ok(review(admin, program, "reject", [b], { reason: "Not theirs" }));
    const read = [{ ...a, revision: 2 }];
    await ok(review(admin, program, "set_risk", read, { risk: "high" }));

    expect(await listOf(company)).toMatchObject([
      { value: "a.example", risk: "high", reporter: null },
    ]);
    expect(await listOf(company, "q=status=waiting|rejected")).toEqual([]);
    expect((await summaryOf(company)).counts).toEqual([
      { kind: "domain", risk: "high", status: "accepted", count: 1 },
    ]);
    expect(await listOf(guardian, "q=status=rejected")).toMatchObject([
      { value: "b.example", reason: "Not theirs" },
    ]);

    const exportPath = `${PROFILING}/entry/export/${program._id}`;
    const rowsOf = async (client) =>
      readCsv((await client.get(exportPath)).bytes);
    expect(await rowsOf(admin)).toHaveLength(4);
    expect(
      (await rowsOf(company)).slice(1).map((row) => row.slice(0, 7)),
    ).toEqual([
      ["Domain", "a.example", "", "High", "Passive DNS", "'=1+1", "Accepted"],
    ]);

    const { rows } = await world.ctx.db.execute(sql`
      select action from audit_entries where company_id = ${company.companyId}
      and action ~ 'entry|profiling' order by created_at`);
    expect(rows.map(({ action }) => action)).toEqual([
      "program.entry_reviewed",
      "program.profiling_exported",
    ]);
  });

  test("an entry with no notes is exported to a workbook", async () => {
    const { company, program, accepted } = await engagement();
    await accepted({ kind: "leaked_account", value: "ani:short" });
    const path = `${PROFILING}/entry/export/${program._id}?format=xlsx`;
    const [, row] = readXlsx((await company.get(path)).bytes);
    expect([1, 2, 5].map((at) => row[at]?.v)).toEqual([
      "ani",
      "••••••••",
      undefined,
    ]);
  });

  test("entries sort by how high their risk is", async () => {
    const { company, accepted, listOf } = await engagement();
    for (const risk of ["low", "critical", "informational", "medium"])
      await accepted({ risk, value: `${risk}.example` });
    const risks = (await listOf(company, "sort=-risk")).map(({ risk }) => risk);
    expect(risks).toEqual(["critical", "medium", "low", "informational"]);
  });

  test("nothing is decided if an entry has changed, or is another program's", async () => {
    const { guardian, program, listOf } = await engagement();
    const other = await engagement();
    const [foreign] = await report(other.guardian, other.program);
    const [a, b] = await report(guardian, program, {
      value: "a.example b.example",
    });
    await ok(edit(guardian, b));
    const accept = (entries) =>
      refusalOf(review(admin, program, "accept", entries));

    expect(await accept([a, b])).toBe("409 stale");
    expect(await accept([a, foreign])).toBe("404 not_found");
    expect(await invalidIn(review(admin, program, "reject", [a]))).toEqual([
      "reason",
    ]);
    expect(await invalidIn(review(admin, program, "set_risk", [a]))).toEqual([
      "risk",
    ]);
    expect(await listOf(admin, "q=status=waiting")).toHaveLength(2);
  });

  test("a rejection is final, and the value can be reported again", async () => {
    const { guardian, program, listOf } = await engagement();
    const entries = await report(guardian, program);
    await ok(
      review(admin, program, "reject", entries, { reason: "No source" }),
    );
    const again = review(admin, program, "accept", await listOf(admin));

    expect(await refusalOf(again)).toBe("409 stale");
    expect(await report(guardian, program)).toHaveLength(1);
  });

  test("finance gets names, statuses and counts, and no entry", async () => {
    const { guardian, program, listPath, summaryOf } = await engagement();
    const finance = await world.user("finance");
    await report(guardian, program, { value: "a.example b.example" });
    const { profiling } = await ok(finance.get(`${PROFILING}/list?limit=100`));

    expect(profiling.find(({ _id }) => _id === program._id)).toMatchObject({
      waiting: 2,
      accepted: 0,
      rejected: 0,
    });
    expect(await summaryOf(finance)).toMatchObject({
      counts: [{ status: "waiting", count: 2 }],
      allowed_actions: [],
    });
    expect(await refusalOf(finance.get(listPath))).toBe("403 forbidden");
  });

  test("a run of entries rings each bell once, until it is read or a day has passed", async () => {
    const { company, guardian, mate, program, accepted } = await engagement();
    const billing = await world.member(company, ["wallet:read"]);
    const newsOf = async (client) =>
      (await ok(client.get("/user/notification?limit=100"))).usernotification
        .filter(
          (n) => n.reference === program._id && n.type.startsWith("entry_"),
        )
        .map(({ type }) => type);
    for (const value of ["a.example", "b.example"]) await accepted({ value });
    for (const entry of await report(guardian, program, {
      value: "c.example d.example",
    }))
      await ok(review(admin, program, "reject", [entry], { reason: "No" }));

    expect(
      await Promise.all([admin, company, guardian, mate, billing].map(newsOf)),
    ).toEqual([
      ["entry_reported"],
      ["entry_shared"],
      ["entry_rejected"],
      [],
      [],
    ]);
    await ok(company.post("/public/notifications/read-all"));
    await accepted({ value: "e.example" });
    expect(await newsOf(company)).toHaveLength(2);
    expect(await newsOf(admin)).toHaveLength(1);
    world.wait(24 * 3600);
    await report(guardian, program, { value: "f.example" });
    expect(await newsOf(admin)).toHaveLength(2);
  });
});

describe("assets", () => {
  const add = (client, program, entries) =>
    client.post(`${PROFILING}/add-assets/${program._id}`, {
      entries: entries.map(({ _id }) => _id),
    });

  test("domains and hosts join the inventory once", async () => {
    const { company, guardian, program, accepted, listOf } = await engagement();
    const known = { name: "API.example", asset_type: "api" };
    await ok(company.post("/asset/company/create", known));
    const entries = [
      ...(await accepted({ value: "api.example *.a.example b.example" })),
      ...(await accepted({ kind: "host", value: "192.0.2.1 b.example" })),
    ];

    expect(await ok(add(company, program, entries))).toEqual({ created: 3 });
    expect(await ok(add(company, program, entries))).toEqual({ created: 0 });
    const { asset } = await ok(
      company.get("/asset/company/list?q=tag=profiling"),
    );
    expect(asset.map((a) => `${a.asset_type} ${a.name}`).sort()).toEqual([
      "network 192.0.2.1",
      "web b.example",
      "wildcard *.a.example",
    ]);
    const marks = async (client) =>
      (await listOf(client)).map((e) => e.is_asset);
    expect(await marks(company)).toEqual(Array(5).fill(true));
    expect(await marks(guardian)).toEqual(Array(5).fill(false));
  });

  test("it takes an accepted address, and the right to change assets", async () => {
    const { company, guardian, program, accepted, listOf } = await engagement();
    const viewer = await world.member(company, [
      "program:read",
      "finding:read",
    ]);
    const keeper = await world.member(company, ["program:*"]);
    const waiting = await report(guardian, program, { value: "a.example" });
    const domain = await accepted({ value: "b.example" });
    const technology = await accepted({ kind: "technology" });

    expect(await refusalOf(add(company, program, waiting))).toBe(
      "404 not_found",
    );
    expect(await invalidIn(add(company, program, technology))).toEqual([
      "entries",
    ]);
    expect(await refusalOf(add(viewer, program, domain))).toBe("403 forbidden");
    expect(await refusalOf(add(keeper, program, domain))).toBe("403 forbidden");
    expect((await listOf(viewer)).flatMap((e) => e.allowed_actions)).toEqual(
      [],
    );
  });
});
