import { plainTextOf } from "@ronda/domain";
import { tidyUp } from "../src/housekeeping";
import { invalidIn, ok, refusalOf } from "./support/client";
import { tally, times } from "./support/parallel";
import {
  detailOf,
  received,
  REQUEST,
  requestsOf,
  tryClose,
  tryConvert,
  tryProject,
  tryQuotation,
} from "./support/quotations";
import { createWorld, PASSWORD } from "./support/world";

const PROGRAM = "/bugbounty/:role/program";

const world = await createWorld({ RONDA_RATE_LIMIT: "off" });
const admin = await world.user("admin");

const quotation = (more?, headers?) =>
  received(admin, tryQuotation(world, more, headers));
const programOf = async ({ program }) =>
  (await ok(admin.get(`${PROGRAM}/detail/${program._id}`))).bugbountyprogram;
const convert = async (request, owner) =>
  (await ok(tryConvert(admin, request, owner))).request;
const newestFor = async (client) =>
  (await ok(client.get("/user/notification"))).usernotification[0];

const tryInvite = ({ _id }, email) =>
  admin.post(`${REQUEST}/invite/${_id}`, { company_name: "PT Baru", email });
const tokensFor = async (email) =>
  (await world.mailTo(email)).map(
    (mail) => /welcome\/(\w+)/.exec(mail.text)[1],
  );
const tryAccept = (token) =>
  world.visitor.post("/user/auth/welcome", {
    token,
    full_name: "Dewi",
    password: PASSWORD,
  });

test("a company's request becomes its draft, with what it asked for", async () => {
  const owner = await world.company();
  const dates = { start_date: "2900-01-04", end_date: "2900-01-20" };
  const notes = "<b>Nights</b>\nonly";
  const request = await received(admin, tryProject(owner, { ...dates, notes }));
  expect(request.allowed_actions).toEqual(["convert", "close"]);
  const rival = await world.company();
  expect(await invalidIn(tryConvert(admin, request, rival))).toEqual([
    "company",
  ]);

  const program = await programOf(await convert(request, owner));
  expect(program).toMatchObject({
    type: "cpp",
    status: "draft",
    started_at: "2900-01-04T02:00:00.000Z",
    expired_at: "2900-01-20T10:00:00.000Z",
    duration_in_days: 10,
    duration_in_hours: 80,
    scopes: [{ name: "toko.example" }, { name: "id.toko.app" }],
  });
  expect(program.scope.blocks[0].data.text).toBe(notes);
  expect(plainTextOf(program.policy)).toContain("PT Toko");
  expect(await requestsOf(owner)).toMatchObject([
    { status: "converted", program: { _id: program._id } },
  ]);
  expect(await newestFor(owner)).toMatchObject({ type: "request_converted" });
  expect(await refusalOf(tryClose(admin, request))).toBe("409 stale");
});

test("targets with no name are noted, and too many days are left out", async () => {
  const targets = Array(31).fill({ asset_type: "web", size: "large" });
  const request = await quotation({ targets });
  const program = await programOf(
    await convert(request, await world.company()),
  );
  expect(program).toMatchObject({ scopes: [], duration_in_days: null });
  expect(plainTextOf(program.scope)).toMatch(/^Still to be named: Website, l/);
});

test("of five who create the program at once, one does", async () => {
  const owner = await world.company();
  const request = await received(admin, tryProject(owner));
  const answers = await times(5, () => tryConvert(admin, request, owner));
  expect(tally(answers)).toEqual({ 200: 1, 409: 4 });
  expect((await ok(owner.get(`${PROGRAM}/list`))).count).toBe(1);
});

test("a deleted draft frees the request, and takes it from the wrong company", async () => {
  const [wrong, right] = [await world.company(), await world.company()];
  const request = await quotation({ email: right.email.toUpperCase() });
  expect(request.suggested_company._id).toBe(right.companyId);
  const { program } = await convert(request, wrong);
  await ok(admin.send("DELETE", `${PROGRAM}/delete/${program._id}`));

  expect(await detailOf(admin, request)).toMatchObject({
    status: "discarded",
    program: null,
  });
  expect(await requestsOf(wrong)).toEqual([]);
  await convert(request, right);
  expect(await requestsOf(right)).toMatchObject([{ status: "converted" }]);
});

test("a company is told why its request was closed", async () => {
  const owner = await world.company();
  const request = await received(admin, tryProject(owner));
  expect(await invalidIn(tryClose(admin, request, " "))).toEqual(["reason"]);
  await ok(tryClose(admin, request, "Sent twice"));

  expect(await requestsOf(owner)).toMatchObject([
    { status: "closed", close_reason: "Sent twice" },
  ]);
  expect(await newestFor(owner)).toMatchObject({
    type: "request_closed",
    link: "/dc/project",
  });
  expect(await refusalOf(tryConvert(admin, request, owner))).toBe("409 stale");
});

test("a visitor with no account is invited, joins, and gets the program", async () => {
  const request = await quotation({}, { "accept-language": "id" });
  const email = "owner@baru.example";
  expect(await refusalOf(tryInvite(request, admin.email))).toBe("409 taken");
  await ok(tryInvite(request, email));
  const invited = (await ok(tryInvite(request, email))).request;
  expect(invited).toMatchObject({ status: "invited", invitation: { email } });

  const [mail] = await world.mailTo(email);
  expect(mail.subject).toContain("Buat akun perusahaan");
  expect(mail.text).not.toMatch(/Dewi|PT |toko/);
  const [replaced, token] = await tokensFor(email);
  expect(await refusalOf(tryAccept(replaced))).toBe("404 not_found");
  const owner = await world.holderOf(tryAccept(token));

  const { _id: companyId } = owner.me.company;
  expect(await detailOf(admin, request)).toMatchObject({
    status: "new",
    invitation: null,
    suggested_company: { _id: companyId, name: "PT Baru" },
    allowed_actions: ["convert", "close"],
  });
  await convert(request, { companyId });
  expect(await requestsOf(owner)).toMatchObject([{ status: "converted" }]);
});

test("closing a request withdraws its invitation", async () => {
  const request = await quotation();
  const { email } = request.contact;
  await ok(tryInvite(request, email));
  await ok(tryClose(admin, request));
  const [token] = await tokensFor(email);
  expect(await refusalOf(tryAccept(token))).toBe("404 not_found");
});

test("a visitor's request is in nobody's export, and goes with its address's account or after a year", async () => {
  const guardian = await world.user("guardian");
  const [theirs, another] = [
    await quotation({ email: guardian.email }),
    await quotation(),
  ];
  const isKept = async ({ reference }) =>
    (await requestsOf(await world.user("admin"), `search=${reference}`))
      .length === 1;
  const proof = { current_password: PASSWORD };
  const { export: data } = await ok(guardian.post("/user/data/export", proof));
  expect(data.project_requests).toEqual([]);

  await ok(guardian.post("/user/data/delete", proof));
  await tidyUp(world.ctx);
  expect([await isKept(theirs), await isKept(another)]).toEqual([false, true]);
  world.wait(366 * 24 * 3600);
  await tidyUp(world.ctx);
  expect(await isKept(another)).toBe(false);
});

test("a member's request is in their export", async () => {
  const owner = await world.company();
  const { reference } = await ok(tryProject(owner));
  const { export: data } = await ok(
    owner.post("/user/data/export", { current_password: PASSWORD }),
  );
  expect(data.project_requests).toMatchObject([{ reference, service: "cpp" }]);
});
