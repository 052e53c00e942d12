import { invalidIn, ok, refusalOf } from "./support/client";
import { configure } from "./support/money";
import {
  detailOf,
  PRICE,
  received,
  requestsOf,
  tryProject,
  tryQuotation,
} from "./support/quotations";
import { createWorld } from "./support/world";

const world = await createWorld();
const admin = await world.user("admin");

const readPrices = async () => (await ok(admin.get(`${PRICE}/detail`))).prices;
const published = async () =>
  (await ok(world.visitor.get("/quotation/public/price/detail"))).prices;

async function trySave(cpp, is_published = true) {
  const { table, revision } = await readPrices();
  return admin.put(`${PRICE}/update`, {
    table: { ...table, cpp: { ...table.cpp, ...cpp } },
    is_published,
    revision,
  });
}

// A visitor's allowance is by the hour.
beforeEach(() => world.wait(3600));

test("a new installation shows no price, and still takes requests", async () => {
  expect(await readPrices()).toMatchObject({
    is_published: false,
    revision: 0,
  });
  expect(await published()).toBeNull();
  const request = await received(admin, tryQuotation(world));
  expect(request).toMatchObject({ status: "new", estimate: null });
});

test("the server works out the estimate, and a request keeps it", async () => {
  await configure(admin, { vat_rate: 11 });
  await ok(trySave({ day_rate: 4_000_000 }));
  const forged = { estimate: { total: 1 }, total: 1 };
  const request = await received(admin, tryQuotation(world, forged));
  expect(request.estimate).toMatchObject({
    days: 10,
    amount: 40_000_000,
    vat: 4_400_000,
    total: 44_400_000,
  });

  await ok(trySave({ day_rate: 9_000_000 }));
  await configure(admin, { vat_rate: 12 });
  expect(await published()).toMatchObject({
    table: { cpp: { day_rate: 9_000_000 } },
    vat_rate: 12,
  });
  expect((await detailOf(admin, request)).estimate).toEqual(request.estimate);

  await ok(trySave({}, false));
  expect(await published()).toBeNull();
});

test("a stale or impossible table is refused", async () => {
  const read = await readPrices();
  await ok(trySave({ minimum_days: 7 }));
  expect(await refusalOf(admin.put(`${PRICE}/update`, read))).toBe("409 stale");
  expect(await invalidIn(trySave({ day_rate: 0, minimum_days: 1.5 }))).toEqual([
    "table.cpp.day_rate",
    "table.cpp.minimum_days",
  ]);
  expect((await readPrices()).table.cpp.minimum_days).toBe(7);
});

test("admins hear of a request, and no mail holds or reaches a stranger's words", async () => {
  const finance = await world.user("finance");
  const email = "someone@tamu.example";
  const words = { full_name: "WORDS", company_name: "WORDS", notes: "WORDS" };
  const { _id, reference } = await received(
    admin,
    tryQuotation(world, { ...words, email }),
  );

  const bellOf = async (client) =>
    (await ok(client.get("/user/notification"))).usernotification;
  expect((await bellOf(admin))[0]).toMatchObject({
    type: "request_received",
    content: reference,
    link: `/di/request/detail/${_id}`,
  });
  expect(await bellOf(finance)).toEqual([]);
  expect(await world.mailTo(email)).toEqual([]);
  const post = JSON.stringify(await world.mailTo(admin.email));
  expect(post).toContain(`${reference}: New project request`);
  expect(post).not.toContain("WORDS");
});

test("a visitor may send ten an hour", async () => {
  for (let sent = 0; sent < 10; sent++) await ok(tryQuotation(world));
  expect(await refusalOf(tryQuotation(world))).toBe("429 too_fast");
});

const web = (name) => ({ name, asset_type: "web", size: "small" });

test.each([
  [{ targets: [] }, "targets"],
  [{ targets: Array(51).fill(web("")) }, "targets"],
  [{ targets: [web("a.example"), web(" A.example")] }, "targets.1.name"],
  [{ service: "bbp" }, "service"],
  [{ email: "dewi" }, "email"],
  [{ phone: "12" }, "phone"],
])("a quotation with a bad field is refused (%#)", async (more, field) => {
  expect(await invalidIn(tryQuotation(world, more))).toEqual([field]);
});

test.each([
  [{ targets: [web(" ")] }, "targets.0.name"],
  [{ start_date: "2001-01-01" }, "start_date"],
  [{ start_date: "2900-02-02", end_date: "2900-02-01" }, "end_date"],
])("a project request with %j is refused", async (more, field) => {
  const owner = await world.company();
  expect(await invalidIn(tryProject(owner, more))).toEqual([field]);
});

test("a company lists its own requests, and not one that only names its address", async () => {
  const [owner, rival] = [await world.company(), await world.company()];
  const { reference } = await ok(tryProject(owner));
  await ok(tryQuotation(world, { email: owner.email }));

  expect(await requestsOf(owner)).toMatchObject([{ reference }]);
  expect(await requestsOf(rival)).toEqual([]);
  const viewer = await world.member(owner, ["program:read"]);
  expect(await refusalOf(tryProject(viewer))).toBe("403 forbidden");
});
