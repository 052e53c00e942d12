import { forgetOldRequests } from "../src/modules/requests/forget-requests";
import { inviteTo, newAddress, PNG } from "./support/accounts";
import { invalidIn, ok } from "./support/client";
import { detailOf } from "./support/quotations";
import { createWorld } from "./support/world";

const SITE = "/reference/internal/site";
const DAY_MS = 86_400_000;

const world = await createWorld();
const admin = await world.user("admin");

const shown = async () => (await ok(world.visitor.get("/config"))).site;
const tryUpdate = (body) => admin.post(`${SITE}/update`, body);
const fetchUrl = (url) => world.visitor.get(url.replace("/api", ""));
const auditLog = async () =>
  (await ok(admin.get("/audit/internal/entry/list?limit=100"))).entry;

describe("the operator's settings", () => {
  test("what is sent changes, the rest stays, and an empty link goes", async () => {
    const offices = [{ name: "Bandung", address: "Jalan Satu\nLantai 2" }];
    const links = { docs: " docs.example.com ", x: "http://x.example/jaga" };
    await ok(tryUpdate({ name: " Jaga  Malam ", offices, links }));
    await ok(tryUpdate({ links: { x: "" } }));

    expect(await shown()).toEqual({
      name: "Jaga Malam",
      logo_url: null,
      offices,
      links: { docs: "https://docs.example.com" },
    });
  });

  test("a change is audited once, with its new value", async () => {
    const before = (await auditLog()).length;
    const body = { links: { terms: "https://terms.example.com" } };
    await ok(tryUpdate(body));
    await ok(tryUpdate(body));

    const log = await auditLog();
    expect(log).toHaveLength(before + 1);
    expect(log[0].action).toBe("platform.configured");
    expect(JSON.stringify(log[0])).toContain("https://terms.example.com");
  });

  test.each([
    [{ links: { docs: "javascript:alert(1)" } }, "links.docs"],
    [{ links: { docs: "javascript://a.example/%0aalert(1)" } }, "links.docs"],
    [{ links: { terms: "ftp://files.example.com" } }, "links.terms"],
    [{ links: { x: "mailto:a@example.com" } }, "links.x"],
    [{ name: " " }, "name"],
    [{ offices: [{ name: "Medan", address: "" }] }, "offices.0.address"],
    [{ offices: Array(7).fill({ name: "a", address: "b" }) }, "offices"],
  ])("%j is refused at its field", async (body, field) => {
    expect(await invalidIn(tryUpdate(body))).toEqual([field]);
  });

  test("the logo is a picture that anyone can fetch, until it is replaced or removed", async () => {
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>');
    const send = (bytes) => admin.sendFile(`${SITE}/logo`, bytes);
    const first = (await ok(send(PNG))).site.logo_url;
    expect(await invalidIn(send(svg))).toEqual(["file"]);
    expect((await shown()).logo_url).toBe(first);
    expect((await fetchUrl(first)).status).toBe(200);

    const second = (await ok(send(PNG))).site.logo_url;
    expect((await fetchUrl(first)).status).toBe(404);
    await ok(admin.send("DELETE", `${SITE}/logo`));
    expect((await fetchUrl(second)).status).toBe(404);
    expect((await shown()).logo_url).toBeNull();
  });

  test("mail carries the name and the logo, and leaves a company's name alone", async () => {
    await ok(tryUpdate({ name: "<Jaga> $&" }));
    await ok(admin.sendFile(`${SITE}/logo`, PNG));
    const address = newAddress();
    await ok(inviteTo(await world.company("PT Ronda Pagi"), "Viewer", address));

    const [mail] = await world.mailTo(address);
    expect(mail.from.name).toBe("<Jaga> $&");
    expect(mail.subject).toContain("PT Ronda Pagi on <Jaga> $&");
    expect(mail.html).toContain('<img src="cid:logo@platform"');
    expect(mail.html).not.toContain("<Jaga>");
    expect(mail.attachments).toMatchObject([
      { mimeType: "image/png", contentId: "<logo@platform>" },
    ]);
  });
});

describe("booking a demo", () => {
  const inDays = (days) =>
    new Date(world.ctx.now().getTime() + days * DAY_MS).toISOString();
  const tryBooking = (more = {}) =>
    world.visitor.post("/quotation/public/demo/create", {
      full_name: "Dewi",
      company_name: "PT Tamu",
      email: "dewi@tamu.example",
      ...more,
    });
  const bookings = async (reader) =>
    (await ok(reader.get("/quotation/internal/inbox/list?q=kind=demo")))
      .request;

  test("admins are told and read it, and the sender gets no mail", async () => {
    const preferred_at = inDays(3);
    const interests = ["bug-bounty", "attack-surface", "bug-bounty"];
    const sent = await ok(
      tryBooking({ interests, preferred_at, message: "Hi" }),
    );

    const request = await detailOf(admin, (await bookings(admin))[0]);
    expect(sent).toEqual({ reference: request.reference });
    expect(request).toMatchObject({
      status: "new",
      contact: { full_name: "Dewi", email: "dewi@tamu.example" },
      notes: "Hi",
      meeting: { interests: ["bug-bounty", "attack-surface"], preferred_at },
      allowed_actions: ["close"],
    });
    const { usernotification } = await ok(admin.get("/user/notification"));
    expect(usernotification[0].link).toBe(`/di/request/detail/${request._id}`);
    expect(await world.mailTo("dewi@tamu.example")).toEqual([]);
  });

  test.each([
    [{ preferred_at: inDays(-1) }, "preferred_at"],
    [{ preferred_at: inDays(367) }, "preferred_at"],
    [{ preferred_at: "tomorrow" }, "preferred_at"],
    [{ interests: ["catering"] }, "interests.0"],
  ])("bad input %# is refused at its field", async (more, field) => {
    expect(await invalidIn(tryBooking(more))).toEqual([field]);
  });

  test("a network may send ten an hour, and they are kept for a year", async () => {
    await world.wait(3600);
    for (let sent = 0; sent < 10; sent++) await ok(tryBooking());
    expect((await tryBooking()).status).toBe(429);

    await world.wait(366 * 24 * 3600);
    await forgetOldRequests(world.ctx);
    expect(await bookings(await world.user("admin"))).toEqual([]);
  });
});
