import { eq } from "drizzle-orm";
import { companies } from "../src/modules/accounts/accounts.table";
import { certificateFor } from "../src/modules/certificates/certificate-records";
import { DAY } from "../src/platform/time";
import { auditOf } from "./support/accounts";
import { invalidIn, ok, refusalOf } from "./support/client";
import { complete, started, tryCancel } from "./support/engagements";
import {
  CERTIFICATE,
  certify,
  tryCertify,
  tryRevoke,
} from "./support/final-reports";
import { findingAt, move, VECTORS } from "./support/findings";
import { configure } from "./support/money";
import { tally, times } from "./support/parallel";
import { createWorld } from "./support/world";

const world = await createWorld();
const { ctx, visitor } = world;
let admin;

/** Sessions do not last so long, hence a new admin. */
async function travelTo(time) {
  world.wait((new Date(time).getTime() - ctx.now().getTime()) / 1000);
  admin = await world.user("admin");
}
await travelTo("2030-03-20T03:00:00Z");
await configure(admin);

async function running(type = "cpp") {
  const [company, guardian] = [
    await world.company(),
    await world.user("guardian"),
  ];
  const options = { type, isPrivate: true, members: [guardian], budget: 0 };
  const program = await world.program(company, options);
  return { company, guardian, admin, program };
}

async function completed(type?) {
  const cast = await running(type);
  await complete(admin, cast.program);
  return cast;
}

const verify = (id) => visitor.get(`/certificate/public/verify/${id}`);
const statusOf = async ({ _id }) => (await ok(verify(_id))).certificate.status;
const listed = async (client, query) =>
  (await ok(client.get(`${CERTIFICATE}/list?${query}`))).certificate.map(
    ({ number }) => number,
  );

test("a certificate keeps the facts of its issue, and tells the public only a few", async () => {
  const company = await world.company("PT Toko Lama");
  const program = await started(company, admin);
  await complete(admin, program);
  const { _id } = await certify(admin, program);
  await ctx.db
    .update(companies)
    .set({ name: "PT Toko Baru" })
    .where(eq(companies.id, company.companyId));

  expect((await ok(verify(_id))).certificate).toEqual({
    number: "CERT-2030-00001",
    status: "valid",
    holder: "PT Toko Lama",
    kind: "pentest",
    issuer: expect.stringMatching(/^PT /),
    tested_from: program.started_at,
    tested_to: program.expired_at,
    issued_at: expect.stringMatching(/^2030-03-20/),
    valid_until: "2031-03-20",
    revoked_at: null,
  });
  const paper = await ok(company.get(`${CERTIFICATE}/document/${_id}`));
  expect(paper.certificate).toMatchObject({
    name: "Yearly test",
    methodology: "Grey box",
    targets: ["staging.toko.example"],
    verification_url: `${ctx.config.publicUrl}/verify-certificate/${_id}`,
    allowed_actions: [],
  });
  const log = await auditOf(company, "action=program.certificate_downloaded");
  expect(log).toHaveLength(1);
});

test("a test that was completed early ends on that day", async () => {
  const program = await started(await world.company(), admin, undefined, {
    start_date: "2030-03-18",
    end_date: "2030-04-30",
  });
  await complete(admin, program);
  expect((await certify(admin, program)).tested_to).toMatch(/^2030-03-20/);
});

test("only a completed test earns one", async () => {
  const { program } = await running();
  expect(await refusalOf(tryCertify(admin, program))).toBe("403 forbidden");
  await ok(tryCancel(admin, program));
  expect(await refusalOf(tryCertify(admin, program))).toBe("403 forbidden");

  const profile = (await completed("profile")).program;
  expect(await refusalOf(tryCertify(admin, profile))).toBe("403 forbidden");
  const assessment = (await completed("pva")).program;
  expect((await certify(admin, assessment)).kind).toBe("assessment");
});

test("unfixed critical and high findings must be acknowledged, at their present count", async () => {
  const cast = await running();
  const { company, program } = cast;
  const critical = { cvss_string: VECTORS[9.8] };
  await findingAt("submit", cast, critical);
  await findingAt("retest", cast);
  const risk = await findingAt("patch", cast);
  await move(company, risk, "resolve", { reason: "We can live with it" });
  const fixed = await findingAt("resolve", cast, critical);
  await findingAt("reject", cast, critical);
  await findingAt("draft", cast, critical);
  await findingAt("patch", cast, { cvss_string: VECTORS[5.3] });
  await complete(admin, program);

  const warnings = () =>
    ok(admin.get(`${CERTIFICATE}/warnings/${program._id}`));
  const acknowledging = (acknowledged_unfixed) =>
    tryCertify(admin, program, { acknowledged_unfixed });
  expect((await warnings()).unfixed).toEqual({ critical: 1, high: 2 });
  expect(await refusalOf(acknowledging(0))).toBe("409 unfixed_findings");

  await move(company, fixed, "patch", { reason: "It came back" });
  expect(await refusalOf(acknowledging(3))).toBe("409 unfixed_findings");
  const { certificate } = await ok(acknowledging(4));
  expect((await warnings()).valid).toEqual([certificate.number]);
});

test("revoking is final, and its reason is not the public's", async () => {
  const { company, program } = await completed();
  const certificate = await certify(admin, program);
  expect(await invalidIn(tryRevoke(admin, certificate, " "))).toEqual([
    "reason",
  ]);
  const finance = await world.user("finance");
  expect((await tryRevoke(finance, certificate)).status).toBe(403);

  const answers = await times(3, () => tryRevoke(admin, certificate, "Oops"));
  expect(tally(answers)).toEqual({ 200: 1, 409: 2 });
  const shown = await verify(certificate._id);
  expect(shown.data.certificate.status).toBe("revoked");
  expect(shown.bytes.toString()).not.toContain("Oops");

  const own = await ok(company.get(`${CERTIFICATE}/list`));
  expect(own.certificate).toMatchObject([{ revoke_reason: "Oops" }]);
  const { usernotification } = await ok(company.get("/user/notification"));
  expect(usernotification.slice(0, 2).map(({ type }) => type)).toEqual([
    "certificate_revoked",
    "certificate_issued",
  ]);
});

test("lists, downloads and reports reach only one's own certificates", async () => {
  const [ours, theirs] = [await completed(), await completed()];
  const valid = await certify(admin, ours.program, { name: "100% done" });
  const revoked = await certify(admin, ours.program);
  await ok(tryRevoke(admin, revoked));
  const other = await certify(admin, theirs.program);

  const q = `q=type=pentest,program=${ours.program._id}`;
  expect(await listed(admin, q)).toEqual([revoked.number, valid.number]);
  expect(await listed(admin, `${q},status=valid`)).toEqual([valid.number]);
  expect(await listed(admin, "search=100%25")).toEqual([valid.number]);
  expect(await listed(theirs.company, "")).toEqual([other.number]);
  const paper = theirs.company.get(`${CERTIFICATE}/document/${valid._id}`);
  expect(await refusalOf(paper)).toBe("404 not_found");

  const cite = ({ _id }) => certificateFor(ctx, ours.program._id, _id);
  expect(await cite(valid)).toMatchObject({ number: valid.number });
  for (const wrong of [revoked, other]) {
    await expect(cite(wrong)).rejects.toMatchObject({
      status: 422,
      extras: { problems: [{ field: "certificate_id" }] },
    });
  }
});

test("it is valid through its last day in Jakarta", async () => {
  await travelTo("2031-01-30T18:00:00Z");
  const { program } = await completed();
  const certificate = await certify(admin, program, { valid_months: 1 });
  expect(certificate.valid_until).toBe("2031-02-28");

  await travelTo("2031-02-28T16:59:00Z");
  expect(await statusOf(certificate)).toBe("valid");
  world.wait(60);
  expect(await statusOf(certificate)).toBe("expired");
});

test("numbers begin again each year, with no gap or repeat under a race or a retry", async () => {
  await travelTo("2031-12-31T17:00:00Z");
  const programs = [(await completed()).program, (await completed()).program];
  const headers = { "idempotency-key": "once" };
  await Promise.all([
    times(4, (at) => certify(admin, programs[at % 2])),
    times(3, () => certify(admin, programs[0], {}, headers)),
  ]);
  expect(await listed(admin, "search=CERT-2032&sort=number")).toEqual(
    [1, 2, 3, 4, 5].map((at) => `CERT-2032-0000${at}`),
  );
});

test("verifying takes an id and never a number, 120 times an hour", async () => {
  world.wait(DAY);
  expect((await verify("CERT-2030-00001")).status).toBe(404);
  const answers = [];
  for (let tries = 0; tries < 120; tries++)
    answers.push(await verify(crypto.randomUUID()));
  expect(tally(answers)).toEqual({ 404: 119, 429: 1 });
});

test("the database lets a certificate be revoked once, and nothing of it, a final report or credit change", async () => {
  const { program } = await completed();
  const { _id } = await certify(admin, program);
  const change = (columns) =>
    `update certificates set ${columns} where id = '${_id}'`;
  const isRefused = (statement) =>
    expect(ctx.db.execute(statement)).rejects.toMatchObject({
      cause: { message: expect.stringContaining("is append-only") },
    });

  await isRefused(change("holder = 'Another'"));
  await ok(tryRevoke(admin, { _id }));
  await isRefused(change("revoked_at = null, revoke_reason = null"));
  for (const table of ["certificates", "final_reports", "credit_entries"])
    await isRefused(`delete from ${table}`);
});
