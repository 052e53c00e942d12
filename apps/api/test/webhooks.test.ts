import { openWebLab } from "@ronda/scan-lab";
import { eq } from "drizzle-orm";
import { Webhook } from "standardwebhooks";
import { tidyUp } from "../src/housekeeping";
import {
  companies,
  companyRoles,
} from "../src/modules/accounts/accounts.table";
import { deliverNext } from "../src/modules/webhooks/deliver";
import { offerDeliveries } from "../src/modules/webhooks/line";
import { pauseOrphanedWebhooks } from "../src/modules/webhooks/pause";
import { DAY, HOUR, MINUTE } from "../src/platform/time";
import { auditOf, dumpOf, subjectsTo } from "./support/accounts";
import { wazuhAlert } from "./support/alert-records";
import { invalidIn, ok, refusalOf } from "./support/client";
import { companyWith } from "./support/features";
import { castOf, comment, findingAt, move, submit } from "./support/findings";
import { newIncident, newSource, respondingCompany } from "./support/incidents";
import { answering, redirectingTo } from "./support/lab-sites";
import { step } from "./support/programs";
import { newProject, observe, result } from "./support/scans";
import { logOf, openReceiver, replay, WEBHOOK } from "./support/webhooks";
import { createWorld } from "./support/world";

const lab = await openWebLab();
afterAll(lab.close);
const world = await createWorld({
  ...lab.settings,
  RONDA_COMPANY_URL: "https://company.ronda.example",
});
const { ctx } = world;
const addHook = await openReceiver(world, lab);

const typesOf = (events) => events.map(({ type }) => type);
const incidentPost = (client, path, body) =>
  ok(client.post(`/incident/company/${path}`, body));
const changeCompany = ({ companyId }, columns) =>
  ctx.db.update(companies).set(columns).where(eq(companies.id, companyId));

async function after(seconds, hook) {
  world.wait(seconds);
  await offerDeliveries(ctx);
  return hook.heard();
}

async function respondingHook(fields = {}) {
  const owner = await respondingCompany(world);
  return {
    owner,
    hook: await addHook(owner, { events: ["incident.opened"], ...fields }),
  };
}

// First, since the library checks a timestamp against the real clock.
test("a delivery verifies, with either secret during an overlap, and no secret is kept in the clear", async () => {
  const { owner, hook } = await respondingHook();
  const verify = (secret) => {
    const { body, headers } = hook.requests.at(-1);
    return new Webhook(secret).verify(body, headers);
  };
  hook.answer = ({ url }, response) =>
    response.end(`Took ${url} ${"x".repeat(9000)}`);
  await hook.act("test");
  await hook.heard();
  expect(verify(hook.secret)).toMatchObject({ type: "webhook.test" });
  const [delivery] = await logOf(owner, hook);
  expect(delivery).toMatchObject({
    status: "delivered",
    attempts: 1,
    answer: "Took /… ".padEnd(500, "x"),
  });
  expect(hook.requests[0].headers).toMatchObject({
    "webhook-id": delivery._id,
    "content-type": "application/json",
    "content-length": String(hook.requests[0].body.length),
  });

  const { secret } = await hook.act("rotate-secret");
  await ok(replay(owner, delivery));
  expect(await logOf(owner, hook)).toMatchObject([
    { status: "waiting", answer_status: null, answer: null },
  ]);
  await hook.heard();
  expect([verify(hook.secret), verify(secret)]).toEqual(await hook.heard());
  expect(hook.requests[1].headers["webhook-id"]).toBe(delivery._id);

  const dump = JSON.stringify(await dumpOf(world));
  expect(
    [hook.token, hook.secret, secret].filter((one) => dump.includes(one)),
  ).toEqual([]);
  expect(
    (await auditOf(owner)).map(({ action }) => action).slice(0, 4),
  ).toEqual([
    "webhook.replayed",
    "webhook.secret_rotated",
    "webhook.tested",
    "webhook.created",
  ]);

  await newIncident(world, owner);
  await after(DAY, hook);
  const { body, headers } = hook.requests[2];
  const sentAt = new Date(headers["webhook-timestamp"] * 1000);
  expect(headers["webhook-signature"]).toBe(
    new Webhook(secret).sign(headers["webhook-id"], sentAt, body),
  );
});

describe("events", () => {
  test("of a finding begin when it is shared, and hold no text", async () => {
    const cast = await castOf(world);
    const { company, guardian, admin, program } = cast;
    const events = [
      "finding.shared",
      "finding.status_changed",
      "finding.commented",
      "program.status_changed",
    ];
    const hook = await addHook(company, { events });
    const rival = await addHook(await world.company(), { events });
    const finding = await findingAt("review", cast);
    await ok(comment(guardian, finding, "Early"));
    expect([await hook.heard(), await logOf(company, hook)]).toEqual([[], []]);

    await move(admin, finding, "validate");
    await ok(comment(admin, finding, "Ours", { internal: true }));
    await ok(comment(guardian, finding, "Any news?"));
    await move(company, finding, "validate-success");
    await step(company, program, "hold");
    const [shared, ...rest] = await hook.heard();
    expect(shared).toEqual({
      type: "finding.shared",
      timestamp: expect.stringMatching(/Z$/),
      data: {
        id: finding._id,
        reference: finding.reference,
        program_id: program._id,
        severity: "high",
        status: "validate",
        url: expect.stringMatching(
          `^https://company.ronda.example/dc/.*/${finding._id}$`,
        ),
      },
    });
    expect(rest).toMatchObject([
      { type: "finding.commented", data: { comment_id: expect.any(String) } },
      {
        type: "finding.status_changed",
        data: { previous_status: "validate", status: "validate-success" },
      },
      {
        type: "program.status_changed",
        data: { previous_status: "open", status: "hold" },
      },
    ]);
    expect(JSON.stringify(rest)).not.toMatch(/Orders|news|Toko/);
    expect(await rival.heard()).toEqual([]);
  });

  test("give a title only where asked, and in Slack only as plain text", async () => {
    const { company, guardian, program } = await castOf(world, {
      triageBy: "company",
    });
    const fields = { events: ["finding.shared"], include_titles: true };
    const json = await addHook(company, fields);
    const slack = await addHook(company, { ...fields, format: "slack" });
    const title = "<!channel> <https://a.example|Pay> & *more*";
    const { reference } = await submit(guardian, program, { title });
    const [{ data }] = await json.heard();
    expect(data.title).toBe(title);
    const [{ text, blocks }] = await slack.heard();
    expect(text).toMatch(`<${data.url}|${reference}: New finding> High · `);
    expect(JSON.stringify([text, blocks[0], blocks[2]])).not.toMatch("channel");
    expect(blocks[1].text).toEqual({
      type: "plain_text",
      text: "&lt;!channel&gt; &lt;https://a.example|Pay&gt; &amp; *more*",
      emoji: false,
    });
  });

  test("of a scan count what is new, and a dry run has none", async () => {
    const owner = await companyWith(world, "PT Pindai", { hasScan: true });
    const hook = await addHook(owner, { events: ["scan.done", "scan.failed"] });
    const project = await newProject(world, owner);
    await observe(world, owner, project, [result()], { isDryRun: true });
    await observe(world, owner, project, [
      result(),
      result({ rule: "worse", title: "Worse", severity: "high" }),
    ]);
    await ok(
      owner.sendFile(`/scan/company/project/import/${project}`, "not a scan"),
    );
    expect(await hook.heard()).toMatchObject([
      {
        type: "scan.done",
        data: {
          vulnerabilities: {
            new: 2,
            new_by_severity: { critical: 0, high: 1, medium: 1 },
          },
        },
      },
      { type: "scan.failed", data: { status: "failed", project_id: project } },
    ]);
  });

  test("of incident response leave out a restricted incident and its alerts, even from the log", async () => {
    const events = [
      "alert.critical",
      "incident.opened",
      "incident.phase_changed",
      "incident.deadline",
    ];
    const { owner, hook } = await respondingHook({ events });
    const source = await newSource(world, owner);
    const ingest = (level, ...rules) => {
      const lines = rules.map((id) =>
        JSON.stringify(
          wazuhAlert({ id: `${level}.${id}`, rule: { id, level } }),
        ),
      );
      return ok(
        owner.sendFile(
          `/incident/company/source/upload/${source.id}`,
          lines.join("\n"),
        ),
      );
    };
    async function work(id) {
      await incidentPost(owner, `incident/phase/${id}`, {
        phase: "containment",
      });
      await incidentPost(owner, `breach/mark/${id}`, {
        known_at: ctx.now().toISOString(),
      });
    }

    await ingest(5, "1");
    const { alert } = await ok(owner.get("/incident/company/alert/list"));
    const { incident } = await incidentPost(owner, "alert/escalate", {
      alert: [alert[0]._id],
      title: "Insider",
      severity: "high",
      is_restricted: true,
    });
    await ingest(15, "1");
    await work(incident._id);
    expect(await hook.heard()).toEqual([]);

    await ingest(15, "2", "3");
    const id = await newIncident(world, owner);
    await work(id);
    const deadline = {
      type: "incident.deadline",
      data: { id, deadline: { stage: "started" } },
    };
    expect(await hook.heard()).toMatchObject([
      { type: "alert.critical", data: { count: 2 } },
      { type: "incident.opened", data: { id } },
      {
        type: "incident.phase_changed",
        data: { previous_status: "triage", status: "containment" },
      },
      deadline,
      deadline,
    ]);

    const [, opened] = await logOf(owner, hook);
    await ok(replay(owner, opened));
    await incidentPost(owner, `incident/access/${id}`, { is_restricted: true });
    expect(await hook.heard()).toHaveLength(5);
    expect(typesOf(await logOf(owner, hook))).toEqual(["alert.critical"]);
    expect(await refusalOf(replay(owner, opened))).toBe("404 not_found");
  });

  test.each([
    ["a suspended company", { suspendedAt: new Date() }],
    ["a feature that is off", { hasIncidentResponse: false }],
  ])("stop for %s, those that wait included", async (_, columns) => {
    const { owner, hook } = await respondingHook();
    await newIncident(world, owner);
    await changeCompany(owner, columns);
    await newIncident(world, owner);
    await pauseOrphanedWebhooks(ctx);
    expect(await hook.heard()).toEqual([]);

    await changeCompany(owner, {
      suspendedAt: null,
      hasIncidentResponse: true,
    });
    await newIncident(world, owner);
    expect(await hook.heard()).toHaveLength(1);
  });
});

describe("a receiver that fails", () => {
  test("is tried eight times over a day, then paused, and its log is kept for 30 days", async () => {
    const { owner, hook } = await respondingHook();
    hook.answer = answering(500, "Broken");
    await newIncident(world, owner);
    expect(await after(0, hook)).toHaveLength(1);
    expect(await after(50, hook)).toHaveLength(1);
    expect(await logOf(owner, hook)).toMatchObject([
      {
        status: "waiting",
        answer_status: 500,
        answer: "Broken",
        next_try_at: expect.any(String),
      },
    ]);
    for (const wait of [
      MINUTE,
      5 * MINUTE,
      30 * MINUTE,
      2 * HOUR,
      5 * HOUR,
      8 * HOUR,
      9 * HOUR,
    ])
      await after(wait * 1.1, hook);
    expect(new Set(hook.requests.map(({ body }) => body)).size).toBe(1);

    const client = await world.signedIn(owner.id);
    const [delivery] = await logOf(client, hook);
    expect(delivery).toMatchObject({
      status: "failed",
      attempts: 8,
      next_try_at: null,
    });
    expect((await hook.read(client)).pause_cause).toBe("failing");
    expect(await refusalOf(replay(client, delivery))).toBe("409 paused");

    hook.answer = answering(204);
    await hook.act("resume", client);
    await ok(replay(client, delivery));
    await hook.heard();
    expect(await logOf(client, hook)).toMatchObject([
      { status: "delivered", attempts: 9 },
    ]);
    world.wait(29 * DAY);
    await tidyUp(ctx);
    expect(await logOf(await world.signedIn(owner.id), hook)).toEqual([]);
  });

  test("with 410 is paused at once, and the owner is told", async () => {
    const { owner, hook } = await respondingHook();
    hook.answer = answering(410);
    await newIncident(world, owner);
    await newIncident(world, owner);
    expect(await hook.heard()).toHaveLength(1);
    expect(await logOf(owner, hook)).toMatchObject([
      { status: "failed", attempts: 1 },
      { status: "failed", attempts: 0 },
    ]);
    expect(
      (await ok(owner.get("/user/notification"))).usernotification,
    ).toMatchObject([
      { type: "webhook_paused", link: `/dc/webhooks/detail/${hook._id}` },
    ]);
    expect(await subjectsTo(world, owner.email)).toEqual([
      expect.stringMatching(/webhook/),
    ]);
  });

  test("with 429 is left alone for as long as it asks", async () => {
    const { owner, hook } = await respondingHook();
    hook.answer = (_, response) =>
      response.writeHead(429, { "retry-after": "600" }).end();
    await newIncident(world, owner);
    await newIncident(world, owner);
    await hook.heard();
    hook.answer = answering(200);
    expect(await after(590, hook)).toHaveLength(1);
    expect(await after(11, hook)).toHaveLength(3);
  });

  test("with a redirect is not followed, and one off the operator's list is not called", async () => {
    const { owner, hook } = await respondingHook();
    const elsewhere = await lab.http(answering(200));
    hook.answer = redirectingTo(`http://127.0.0.1:${elsewhere.port}`, 307);
    await hook.act("test");
    await hook.heard();
    const { allowed } = ctx.config.outbound;
    const listed = allowed.splice(0);
    await hook.act("test");
    await hook.heard();
    allowed.push(...listed);
    expect([hook.requests.length, elsewhere.requests.length]).toEqual([1, 0]);
    expect(await logOf(owner, hook)).toMatchObject([
      { status: "failed", answer_status: 307 },
      {
        status: "failed",
        error: expect.stringMatching("not at a public address"),
      },
    ]);
  });

  test("by stalling holds one lane, and its company's backlog goes behind others'", async () => {
    const [slow, quick] = [await respondingHook(), await respondingHook()];
    for (const { hook } of [slow, slow]) await hook.act("test");
    const held = new Promise(
      (hold) => (slow.hook.answer = (_, response) => hold(response)),
    );
    const lane = deliverNext(ctx);
    const stalled = await held;
    for (const { hook } of [quick, quick]) await hook.act("test");
    expect([
      slow.hook.requests.length,
      (await quick.hook.heard()).length,
    ]).toEqual([1, 2]);

    slow.hook.answer = answering(200);
    stalled.end();
    await lane;
    for (const { hook } of [slow, slow, quick]) await hook.act("test");
    await deliverNext(ctx);
    await deliverNext(ctx);
    expect([slow.hook.requests.length, quick.hook.requests.length]).toEqual([
      2, 3,
    ]);
    expect(await slow.hook.heard()).toHaveLength(4);
  });
});

describe("managing", () => {
  test("shows and sends only what each member may read, and pauses when its saver loses the permission", async () => {
    const { owner, hook } = await respondingHook();
    await newIncident(world, owner);
    const keeper = await world.member(owner, ["sysconfig:webhooks"]);
    const [delivery] = await logOf(owner, hook);
    expect(await logOf(keeper, hook)).toEqual([]);
    expect(await refusalOf(replay(keeper, delivery))).toBe("404 not_found");
    const save = (client, body) =>
      client.put(`${WEBHOOK}/update/${hook._id}`, body);
    expect(
      await invalidIn(save(keeper, { url: "https://mine.example/" })),
    ).toEqual(["events"]);

    const responder = await world.member(owner, [
      "sysconfig:webhooks",
      "incident:read",
    ]);
    await ok(save(responder, { name: "Theirs" }));
    await ctx.db
      .update(companyRoles)
      .set({ grants: [] })
      .where(eq(companyRoles.companyId, owner.companyId));
    await newIncident(world, owner);
    expect(await hook.heard()).toEqual([]);
    await pauseOrphanedWebhooks(ctx);
    expect((await hook.read()).pause_cause).toBe("access");
    expect((await hook.act("resume")).webhook).toMatchObject({
      saved_by: "An owner",
      pause_cause: null,
    });
  });

  test("refuses a bad address, no events, an eleventh, a manager and an impersonator", async () => {
    const owner = await world.company();
    const create = (client, fields = {}) =>
      client.post(`${WEBHOOK}/create`, {
        name: "A",
        url: "https://a.example/",
        events: ["finding.shared"],
        ...fields,
      });
    for (const url of [
      "http://a.example/",
      "a.example",
      "https://",
      "https://a.example/a b",
      "https://me:pw@a.example/",
    ])
      expect(await invalidIn(create(owner, { url }))).toEqual(["url"]);
    for (const events of [[], ["scan.done"]])
      expect(await invalidIn(create(owner, { events }))).toEqual(["events"]);

    const admin = await world.user("admin");
    const acting = await world.holderOf(
      admin.post("/users/impersonate", {
        user_id: owner.id,
        reason: "Support",
      }),
    );
    for (const client of [acting, await world.member(owner, ["*:*"])])
      expect((await create(client)).status).toBe(403);

    const made = [];
    while (made.length < 10) made.push(await ok(create(owner)));
    expect(await refusalOf(create(owner))).toBe("409 too_many");
    await ok(owner.send("DELETE", `${WEBHOOK}/delete/${made[0].webhook._id}`));
    await ok(create(owner));
  });
});
