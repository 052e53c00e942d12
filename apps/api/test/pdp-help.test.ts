import { RequestSummary } from "@ronda/contract";
import {
  forgetOldRequests,
  forgetRequestsFrom,
} from "../src/modules/requests/forget-requests";
import { invalidIn, ok } from "./support/client";
import {
  detailOf,
  REQUEST,
  requestsOf,
  tryClose,
  tryConvert,
  tryQuotation,
} from "./support/quotations";
import { createWorld } from "./support/world";

const INBOX = "/quotation/internal/inbox/list";

const world = await createWorld();
const admin = await world.user("admin");
const company = await world.company();

const tryAsking = (more = {}) =>
  world.visitor.post("/quotation/public/pdp-help/create", {
    full_name: "Dewi",
    company_name: "PT Tamu",
    email: "dewi@tamu.example",
    message: "Where do we start?",
    ...more,
  });

const inbox = async (query, reader = admin) =>
  (await ok(reader.get(`${INBOX}?${query}`))).request;

async function asked(more?) {
  const sent = await ok(tryAsking(more));
  expect(Object.keys(sent)).toEqual(["reference"]);
  const [row] = await inbox(`search=${sent.reference}`);
  return detailOf(admin, row);
}

// A visitor's allowance is by the hour.
beforeEach(() => world.wait(3600));

test("admins are told of a request for help, and read it", async () => {
  const request = await asked();
  expect(request).toMatchObject({
    kind: "pdp_help",
    status: "new",
    company_name: "PT Tamu",
    contact: { full_name: "Dewi", email: "dewi@tamu.example", phone: null },
    notes: "Where do we start?",
    service: null,
    estimate: null,
    pdp_result: null,
  });
  const { usernotification } = await ok(admin.get("/user/notification"));
  expect(usernotification[0]).toMatchObject({
    type: "request_received",
    link: `/di/request/detail/${request._id}`,
  });
  expect(await world.mailTo("dewi@tamu.example")).toEqual([]);
});

test("the server scores the answers that were shared", async () => {
  const answers = {
    records: "yes",
    transfers: "no",
    children: "not_applicable",
  };
  const forged = { score: 100, pdp_result: { score: 100 } };
  const { pdp_result } = await asked({ answers, ...forged });
  expect(pdp_result).toMatchObject({ answers, score: 5, unanswered: 25 });
  expect(pdp_result.gaps).toHaveLength(26);
  expect(pdp_result.gaps[0]).toEqual({
    duty: "transfers",
    answer: "no",
    priority: "high",
  });
});

test.each([
  [{ message: " " }, "message"],
  [{ message: "x".repeat(2001) }, "message"],
  [{ email: "dewi" }, "email"],
  [{ answers: { records: "not_applicable" } }, "answers.records"],
  [{ answers: { records: "maybe" } }, "answers.records"],
  [{ answers: { unheard_of: "yes" } }, "answers"],
])("bad input %# is refused at its field", async (more, field) => {
  expect(await invalidIn(tryAsking(more))).toEqual([field]);
});

test("it can be closed, but not made a program", async () => {
  const request = await asked();
  const invitation = { company_name: "PT Tamu", email: "dewi@tamu.example" };
  expect(request.allowed_actions).toEqual(["close"]);
  expect((await tryConvert(admin, request, company)).status).toBe(409);
  expect(
    (await admin.post(`${REQUEST}/invite/${request._id}`, invitation)).status,
  ).toBe(409);
  expect((await ok(tryClose(admin, request))).request).toMatchObject({
    status: "closed",
    allowed_actions: [],
  });
});

test("the list of requests for testing leaves it out", async () => {
  await asked();
  await ok(tryQuotation(world));
  const page = await ok(admin.get(`${REQUEST}/list`));
  expect(page.count).toBe(1);
  expect(RequestSummary.parse(page.request[0]).kind).toBe("quotation");
  expect((await admin.get(`${REQUEST}/list?q=kind=pdp_help`)).status).toBe(400);
  expect((await inbox("limit=2")).map(({ kind }) => kind)).toEqual([
    "quotation",
    "pdp_help",
  ]);
});

test("neither finance nor the company whose address was typed sees it", async () => {
  const { _id } = await asked({ email: company.email });
  const finance = await world.user("finance");
  for (const path of [INBOX, `/quotation/internal/request/detail/${_id}`]) {
    expect((await finance.get(path)).status).toBe(403);
    expect((await company.get(path)).status).toBe(403);
  }
  expect(await requestsOf(company)).toEqual([]);
});

test("a network may send ten an hour", async () => {
  for (let sent = 0; sent < 10; sent++) await ok(tryAsking());
  expect((await tryAsking()).status).toBe(429);
});

test("it goes with its sender's account, or after a year", async () => {
  const { reference } = await asked({ email: "sari@tamu.example" });
  await forgetRequestsFrom(world.ctx, "sari@tamu.example");
  expect(await inbox(`search=${reference}`)).toEqual([]);

  await asked();
  await world.wait(366 * 24 * 3600);
  await forgetOldRequests(world.ctx);
  expect(await inbox("q=kind=pdp_help", await world.user("admin"))).toEqual([]);
});
