import { queueMail } from "../src/platform/mail/queue-mail";
import {
  dumpOf,
  inviteTo,
  newAddress,
  signIn,
  subjectsTo,
  tokenMailedTo,
} from "./support/accounts";
import { ok } from "./support/client";
import { castOf, comment, findingAt, move } from "./support/findings";
import { createWorld } from "./support/world";

const world = await createWorld({ RONDA_PUBLIC_URL: "https://ronda.example/" });
const admin = await world.user("admin");

const outboxOf = (client, search = "") =>
  ok(client.get(`/mail/internal/outbox/list?search=${search}`));
const skipTheWait = () =>
  world.ctx.db.execute("update pgboss.job set start_after = now()");

test("a notification's mail names the event and links to it, in the reader's language, with no content", async () => {
  const cast = await castOf(world);
  const { guardian } = cast;
  await ok(guardian.put(`/user/update/${guardian.id}`, { language: "id" }));
  const finding = await findingAt("validate-success", cast, {
    title: "MARK title",
    content: "MARK content",
  });
  await ok(comment(cast.company, finding, "MARK comment"));
  await ok(comment(cast.admin, finding, "MARK note", { internal: true }));

  const mail = await world.mailTo(guardian.email);
  expect(mail.slice(2)).toMatchObject([
    {
      subject: `${finding.reference}: Diterima: Rp 1.875.000 dan 18,75 poin`,
      from: { name: "Ronda", address: "ronda@platform.test" },
      link: `https://ronda.example/dg/submission/detail/${finding._id}`,
    },
    { subject: `${finding.reference}: Komentar baru` },
  ]);
  const all = [
    ...mail,
    ...(await world.mailTo(cast.company.email)),
    ...(await world.mailTo(cast.admin.email)),
  ];
  expect(JSON.stringify(all)).not.toMatch(/MARK|Toko/);
});

test("a company gets none before a finding is shared, and nobody gets a topic that they turned off", async () => {
  const cast = await castOf(world);
  const { guardian, company } = cast;
  await ok(
    guardian.put(`/user/update/${guardian.id}`, { muted_topics: ["status"] }),
  );
  const finding = await findingAt("review", cast);
  await ok(comment(cast.admin, finding, "Hello"));
  expect(await subjectsTo(world, company.email)).toEqual([]);
  await move(cast.admin, finding, "validate");
  expect(await subjectsTo(world, guardian.email)).toEqual([
    `${finding.reference}: New comment`,
  ]);
  expect((await ok(guardian.get("/user/notification"))).count).toBe(3);
});

test("a user's text stays text in the subject and the page", async () => {
  const name = '<img src=x> & "Co"\r\nBcc: spy@ronda.test\u202e';
  const email = newAddress();
  await ok(inviteTo(await world.company(name), "Viewer", email));
  const [mail] = await world.mailTo(email);
  expect(mail.recipients).toEqual([email]);
  expect(mail.subject).toMatch(
    /^Join <img src=x> & "Co"\s+Bcc: spy@ronda.test<U\+202E> on Ronda$/,
  );
  expect(mail.headers.map(({ key }) => key)).not.toContain("bcc");
  expect(mail.html).toContain("&lt;img src=x&gt; &amp; &quot;Co&quot;");
  expect(mail.html).not.toContain("<img");
});

test("mail of a command that fails is never sent", async () => {
  const email = newAddress();
  const failing = world.ctx.db.transaction(async () => {
    await queueMail(
      world.ctx,
      { email, language: "en" },
      { subject: { en: "Hi", id: "Hai" }, paragraphs: [] },
    );
    throw new Error("Rolled back");
  });
  await expect(failing).rejects.toThrow("Rolled back");
  expect(
    (await world.ctx.db.execute("select id from pgboss.job")).rows,
  ).toEqual([]);
  expect(await world.mailTo(email)).toEqual([]);
});

test("a refused mail waits sealed, and is retried until it goes, once", async () => {
  const email = newAddress();
  await ok(inviteTo(await world.company(), "Viewer", email));
  world.smtp.state.isDown = true;
  expect(await world.runJobs()).toHaveLength(1);
  expect(await outboxOf(admin, email)).toMatchObject({
    delivery: "smtp",
    waiting: 1,
    retrying: 1,
    mail: [
      {
        status: "waiting",
        attempts: 1,
        error: expect.stringContaining("451 Try later"),
      },
    ],
  });
  const { rows } = await world.ctx.db.execute(
    "select keep_until > now() + interval '30 days' as is_kept, expire_in::text from pgboss.job",
  );
  expect(rows).toEqual([{ is_kept: true, expire_in: "00:05:00" }]);
  const whileWaiting = await dumpOf(world);

  world.smtp.state.isDown = false;
  expect(await world.mailTo(email)).toEqual([]);
  await skipTheWait();
  expect(whileWaiting).not.toContain(await tokenMailedTo(world, email));
  await skipTheWait();
  expect(await world.mailTo(email)).toHaveLength(1);
  expect((await outboxOf(admin, email)).mail).toMatchObject([
    { status: "sent", attempts: 2, error: null },
  ]);
});

test("after eleven attempts it has failed, and an admin can queue it again", async () => {
  const asker = await world.user("admin");
  await ok(asker.post("/mail/internal/outbox/test"));
  world.smtp.state.isDown = true;
  while ((await world.runJobs()).length) await skipTheWait();
  world.smtp.state.isDown = false;
  const {
    failed,
    mail: [mail],
  } = await outboxOf(admin, asker.email);
  expect([failed, mail]).toMatchObject([
    1,
    { status: "failed", attempts: 11, allowed_actions: ["retry"] },
  ]);

  await ok(admin.post(`/mail/internal/outbox/retry/${mail._id}`));
  expect(await subjectsTo(world, asker.email)).toEqual(["Ronda can send mail"]);
});

test("there is no mailbox outside the demo, and cookies are for HTTPS alone", async () => {
  expect((await world.visitor.get("/mail/public/mailbox/list")).status).toBe(
    404,
  );
  const { cookies } = await signIn(world, admin);
  expect(cookies.map(({ secure }) => secure)).toEqual([true, true]);
});
