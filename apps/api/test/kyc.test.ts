import { sql } from "drizzle-orm";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  auditOf,
  decideKyc,
  dumpOf,
  meOf,
  PNG,
  submitKyc,
  trySubmitKyc,
} from "./support/accounts";
import { invalidIn, ok, refusalOf } from "./support/client";
import { createWorld } from "./support/world";

const world = await createWorld();
const admin = await world.user("admin");
const folder = join(world.settings.RONDA_DATA_DIR, "files");

const reveal = ({ _id }) => ok(admin.post(`/user/internal/kyc/reveal/${_id}`));
const fetchUrl = (url) => world.visitor.get(url.replace("/api", ""));
const queue = async () =>
  (
    await ok(
      admin.get(
        "/user/internal/guardian/list?q=kyc_status=pending&sort=kyc_submitted_at",
      ),
    )
  ).userguardian.map(({ _id }) => _id);

test("a check waits in the queue, oldest first, until staff approve it", async () => {
  const [later, guardian] = [
    await world.user("guardian"),
    await world.user("guardian", { username: "siti" }),
  ];
  const check = await submitKyc(guardian);
  await submitKyc(later);
  expect(await queue()).toEqual([guardian.id, later.id]);
  expect(
    (await ok(admin.get("/user/notification"))).usernotification[1],
  ).toMatchObject({
    content: "@siti",
    link: `/di/guardian/detail/${guardian.id}`,
  });
  expect(await refusalOf(trySubmitKyc(guardian))).toBe("409 kyc_standing");
  expect((await meOf(guardian)).is_verified_kyc).toBe(false);

  await ok(decideKyc(admin, check, "approved"));
  expect((await meOf(guardian)).is_verified_kyc).toBe(true);
  expect(await queue()).toEqual([later.id]);
  expect(await refusalOf(decideKyc(admin, check, "refused", "No"))).toBe(
    "409 kyc_decided",
  );
  expect(await refusalOf(trySubmitKyc(guardian))).toBe("409 kyc_standing");
});

test("the number and the document are sealed, and opening them is recorded", async () => {
  const guardian = await world.user("guardian");
  const check = await submitKyc(guardian, {
    number: " 0000.5566-7788 9900\u200e",
  });
  expect(check.number_ending).toBe("9900");
  expect(await dumpOf(world)).not.toContain("0000556677889900");
  const stored = await readFile(join(folder, check._id));
  expect(
    stored.includes("PNG") ||
      stored.includes(PNG.toString("base64url").slice(0, 20)),
  ).toBe(false);

  const { number, document } = await reveal(check);
  expect(number).toBe("0000556677889900");
  const { bytes, headers } = await fetchUrl(document.url);
  expect([
    bytes.equals(PNG),
    headers["content-type"],
    headers["cache-control"],
  ]).toEqual([true, "image/png", "no-store"]);
  expect(
    await auditOf(admin, `category=export,person=${guardian.id}`),
  ).toMatchObject([{ action: "kyc.revealed", actor: { _id: admin.id } }]);

  const another = await submitKyc(await world.user("guardian"));
  expect(
    (await fetchUrl(document.url.replace(check._id, another._id))).status,
  ).toBe(404);
  world.wait(301);
  expect((await fetchUrl(document.url)).status).toBe(404);
});

test("a refusal needs a reason, destroys the document, and allows another try", async () => {
  const guardian = await world.user("guardian");
  const check = await submitKyc(guardian);
  expect(await invalidIn(decideKyc(admin, check, "refused"))).toEqual([
    "reason",
  ]);
  await ok(
    decideKyc(admin, { _id: check._id.toUpperCase() }, "refused", "Too dark"),
  );
  expect(
    (await ok(guardian.get("/user/guardian/kyc/detail"))).kyc,
  ).toMatchObject({ status: "refused", reason: "Too dark" });
  // An outage of storage only puts the erasure off.
  const { remove } = world.ctx.storage;
  world.ctx.storage.remove = () => Promise.reject(new Error("Storage is down"));
  expect(await world.runJobs()).toEqual([new Error("Storage is down")]);
  world.ctx.storage.remove = remove;
  await world.ctx.db.execute(sql`update pgboss.job set start_after = now()`);
  expect(await world.runJobs()).toEqual([]);
  expect(await readdir(folder)).not.toContain(check._id);
  expect((await reveal(check)).document).toBeNull();
  await ok(
    trySubmitKyc(
      guardian,
      { document_type: "passport", number: "x 1234567" },
      "%PDF-1.7\n",
    ),
  );
  expect(await queue()).toContain(guardian.id);
});

test.each([
  ["a short NIK", { number: "12345" }, PNG, 422, /16 digits/],
  ["no name", { legal_name: "" }, PNG, 422, /required/],
  ["a web page", {}, "<svg onload=alert(1)>", 422, /not a JPEG/],
  ["an empty file", {}, "", 422, /not a JPEG/],
  [
    "a file over 10 MB",
    {},
    Buffer.concat([PNG, Buffer.alloc(10 * 1024 * 1024)]),
    413,
    /10 MB/,
  ],
])(
  "%s is refused, and nothing is kept",
  async (_, fields, bytes, status, message) => {
    const before = await readdir(folder);
    const answer = await trySubmitKyc(
      await world.user("guardian"),
      fields,
      bytes,
    );
    expect([answer.status, JSON.stringify(answer.body)]).toEqual([
      status,
      expect.stringMatching(message),
    ]);
    expect(await readdir(folder)).toEqual(before);
  },
);

test("a number that verified another account is pointed out, and earns no referral points", async () => {
  const referrer = await world.user("guardian");
  const twin = await world.user("guardian", { referrerId: referrer.id });
  const papers = { number: "0000111122223333" };
  await ok(decideKyc(admin, await submitKyc(referrer, papers), "approved"));
  const check = await submitKyc(twin, papers);
  expect((await reveal(check)).also_verified).toMatchObject([
    { _id: referrer.id },
  ]);
  await ok(decideKyc(admin, check, "approved"));
  expect((await ok(referrer.get("/user/guardian/rank/detail"))).points).toBe(0);
});
