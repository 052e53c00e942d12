import { and, eq } from "drizzle-orm";
import { createHash } from "node:crypto";
import { alerts } from "../src/modules/alerts/alerts.table";
import { files } from "../src/modules/files/files.table";
import { resolveAttachments } from "../src/modules/files/resolve-attachments";
import { timelineOf } from "../src/modules/incident-timeline/incident-timeline.queries";
import { incidentEntries } from "../src/modules/incident-timeline/incident-timeline.table";
import { recordEntry } from "../src/modules/incident-timeline/record-entry";
import {
  incidentPeople,
  incidents,
} from "../src/modules/incidents/incidents.table";
import { notifications } from "../src/modules/notifications/notifications.table";
import { SHIPPED_PLAYBOOKS } from "../src/modules/playbooks/shipped";
import { auditOf } from "./support/accounts";
import { invalidIn, ok, refusalOf } from "./support/client";
import {
  newIncident,
  newSource,
  raise,
  respondingCompany,
} from "./support/incidents";
import { createWorld, PASSWORD } from "./support/world";

const world = await createWorld({ RONDA_MAX_EVIDENCE_MB: "1" });
const { ctx } = world;
const owner = await respondingCompany(world);
const rival = await respondingCompany(world, "PT Seberang");
const responder = () =>
  world.member(owner, ["incident:read", "incident:respond"]);
const analyst = await responder();
const reader = await world.member(owner, ["incident:read"]);

const at = (path, id) => `/incident/:role/${path}/${id}`;
const ago = (minutes) => new Date(ctx.now() - minutes * 60_000).toISOString();
const setIncident = (id, fields) =>
  ctx.db.update(incidents).set(fields).where(eq(incidents.id, id));
const close = (id) => setIncident(id, { phase: "closed" });
const timeline = (id, query = "", user = owner) =>
  ok(user.get(`${at("timeline/list", id)}?limit=100&${query}`));
const entriesOf = async (...asked) => (await timeline(...asked)).entry;
const inEnglish = (entries) => entries.map(({ wording }) => wording.en);
const tasksIn = async (id) => (await ok(owner.get(at("task/list", id)))).task;

async function toldOf(incidentId, type) {
  const rows = await ctx.db
    .select()
    .from(notifications)
    .where(eq(notifications.incidentId, incidentId));
  return rows
    .filter(({ message }) => message.type === type)
    .map(({ userId }) => userId)
    .sort();
}

async function restrictedTo(...people) {
  const incidentId = await newIncident(world, owner, { isRestricted: true });
  for (const { id } of people)
    await ctx.db.insert(incidentPeople).values({ incidentId, userId: id });
  return incidentId;
}

const shutOut = (id, person) =>
  ctx.db
    .delete(incidentPeople)
    .where(
      and(
        eq(incidentPeople.incidentId, id),
        eq(incidentPeople.userId, person.id),
      ),
    );

const deleteAccount = (user) =>
  ok(user.post("/user/data/delete", { current_password: PASSWORD }));

describe("the timeline", () => {
  const addEvent = (id, text, occurred_at = ago(60)) =>
    owner.post(at("event/create", id), { text, occurred_at });

  async function withEvent() {
    const id = await newIncident(world, owner);
    await ok(addEvent(id, "Wrong host"));
    const [event] = await entriesOf(id, "q=kind=event");
    return { id, event };
  }

  test("keeps when a thing happened apart from when it was recorded", async () => {
    const id = await newIncident(world, owner);
    await ok(addEvent(id, "Second", "2024-03-01T09:00:00+07:00"));
    await ok(addEvent(id, "First", "2024-03-01T01:30:00Z"));

    const happened = await entriesOf(id, "sort=occurred_at");
    expect(inEnglish(happened)).toEqual(["First", "Second", "Incident opened"]);
    expect(happened[1].occurred_at).toBe("2024-03-01T02:00:00.000Z");
    expect(inEnglish(await entriesOf(id, "sort=recorded_at"))).toEqual([
      "Incident opened",
      "Second",
      "First",
    ]);
  });

  test("keeps text exactly, and refuses a blank one or a time to come", async () => {
    const id = await newIncident(world, owner);
    const text = "  <b>rm -rf</b>\n\t{{name}} ";
    await ok(addEvent(id, text, ago(-0.5)));
    const [event] = await entriesOf(id);
    expect(event.wording).toEqual({ en: text, id: text });
    expect(event.occurred_at <= event.recorded_at).toBe(true);

    expect(await invalidIn(addEvent(id, " \n"))).toEqual(["text"]);
    for (const time of [ago(-2), "0001-01-01T00:00:00Z", "2024-03-01T09:00"])
      expect(await invalidIn(addEvent(id, "When?", time))).toEqual([
        "occurred_at",
      ]);
  });

  test("keeps the original of a corrected event, and leaves it out of the report", async () => {
    const { id, event } = await withEvent();
    const right = { text: "Right host", occurred_at: ago(30) };
    await ok(analyst.post(at("event/correct", event._id), right));
    await ok(analyst.post(at("timeline/comment", id), { text: "Fixed" }));

    expect(await entriesOf(id, "q=kind=event")).toMatchObject([
      {
        wording: { en: "Right host" },
        is_correction: true,
        struck: null,
        allowed_actions: ["correct", "strike"],
      },
      {
        ...event,
        struck: { by: { _id: analyst.id }, reason: null },
        allowed_actions: [],
      },
    ]);
    expect(inEnglish(await timelineOf(ctx, owner.actor, id))).toEqual([
      "Right host",
      "Incident opened",
    ]);
  });

  test("strikes an event out once, with a reason, and nothing but an event", async () => {
    const { id, event } = await withEvent();
    const strike = (entry, reason) =>
      owner.post(at("event/strike", entry._id), { reason });
    expect(await invalidIn(strike(event, " "))).toEqual(["reason"]);
    const answers = await Promise.all([
      strike(event, "A drill"),
      strike(event, "A drill"),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);

    const [opened, ...rest] = await entriesOf(id);
    expect(rest).toMatchObject([
      { _id: event._id, struck: { reason: "A drill" } },
    ]);
    expect(await refusalOf(strike(opened, "No"))).toBe("404 not_found");
  });

  test("cannot be rewritten, even in SQL", async () => {
    await expect(ctx.db.delete(incidentEntries)).rejects.toMatchObject({
      cause: { message: expect.stringContaining("append") },
    });
  });

  test("shows when the earliest alerts were first seen, each on one page", async () => {
    const id = await newIncident(world, owner);
    const source = await newSource(world, owner);
    const occurredAt = new Date(ago(90));
    const events = Array.from({ length: 52 }, (_, n) => ({
      rule: `rule ${n}`,
      title: 'A "quote"',
      occurredAt,
    }));
    await raise(world, source, ...events);
    await ctx.db
      .update(alerts)
      .set({ incidentId: id })
      .where(eq(alerts.sourceId, source.id));

    const pages = await Promise.all(
      [1, 2].map((page) =>
        ok(
          owner.get(
            `${at("timeline/list", id)}?limit=30&page=${page}&q=kind=alert`,
          ),
        ),
      ),
    );
    expect(pages[0]).toMatchObject({ count: 50, alerts_left_out: 2 });
    expect(
      new Set(pages.flatMap(({ entry }) => entry.map(({ _id }) => _id))).size,
    ).toBe(50);
    expect(pages[0].entry[0]).toMatchObject({
      wording: { en: 'Alert first seen: A "quote"' },
      occurred_at: occurredAt.toISOString(),
      actor: null,
    });
  });

  test.each([
    [
      { type: "phase_changed", from: "triage", to: "closed" },
      "Phase changed from Triage to Closed",
      "Fase berubah dari Triase menjadi Ditutup",
    ],
    [
      { type: "alerts_added", count: 1 },
      "1 alert added",
      "1 peringatan ditambahkan",
    ],
    [
      { type: "entities_removed", count: 1200 },
      "1,200 entities taken out",
      "1.200 entitas dikeluarkan",
    ],
    [
      { type: "lead_changed", personId: null },
      "Left without a lead",
      "Tidak lagi memiliki pemimpin",
    ],
    [
      { type: "breach_marked", knownAt: "2026-08-16T20:30:00Z" },
      "Marked as a personal-data breach, known since: 17 Aug 2026, 03:30 WIB",
      "Ditandai sebagai kebocoran data pribadi, diketahui sejak: 17 Agu 2026, 03.30 WIB",
    ],
  ])("puts %j into words", async (happening, en, id) => {
    const incident = await newIncident(world, owner);
    await recordEntry(ctx, owner.actor, incident, happening);
    expect((await entriesOf(incident))[0].wording).toEqual({ en, id });
  });

  test("loses the name of a deleted account", async () => {
    const leaver = await responder();
    const id = await newIncident(world, owner);
    await recordEntry(ctx, leaver.actor, id, {
      type: "lead_changed",
      personId: leaver.id,
    });
    await deleteAccount(leaver);
    expect((await entriesOf(id))[0]).toMatchObject({
      wording: { en: "New lead: Deleted user" },
      actor: { full_name: "Deleted user" },
    });
  });

  test("tells of a comment the lead and those who took part and still see it", async () => {
    const [lead, gone, holder, bystander] = [
      await responder(),
      await responder(),
      await responder(),
      await responder(),
    ];
    const id = await restrictedTo(analyst, holder, lead, gone, bystander);
    await setIncident(id, { leadId: lead.id });
    await ok(
      gone.post(at("task/create", id), {
        phase: "triage",
        title: "Look",
        assignee: holder.id,
      }),
    );
    await shutOut(id, gone);

    await ok(analyst.post(at("timeline/comment", id), { text: "News" }));
    expect(await toldOf(id, "incident_comment")).toEqual(
      [owner.id, lead.id, holder.id].sort(),
    );
  });

  test("of a closed incident takes comments and nothing else", async () => {
    const { id, event } = await withEvent();
    await close(id);
    await ok(owner.post(at("timeline/comment", id), { text: "In hindsight" }));
    expect(inEnglish(await entriesOf(id, "q=kind=comment"))).toEqual([
      "In hindsight",
    ]);
    expect((await entriesOf(id, "q=kind=event"))[0].allowed_actions).toEqual(
      [],
    );

    for (const request of [
      addEvent(id, "Late"),
      owner.post(at("event/strike", event._id), { reason: "Late" }),
      owner.post(at("task/create", id), { phase: "triage", title: "Late" }),
      owner.post(at("playbook/apply", id), {
        playbook: SHIPPED_PLAYBOOKS.phishing._id,
      }),
      owner.sendFile(at("evidence/create", id), "late"),
    ])
      expect(await refusalOf(request)).toBe("409 incident_closed");
  });
});

describe("playbooks", () => {
  const { ransomware, phishing } = SHIPPED_PLAYBOOKS;
  const OWN = {
    name: "Lost laptop",
    tasks: [
      { phase: "recovery", title: "Issue another" },
      { phase: "triage", title: "Ask where", guidance: "And when." },
    ],
  };
  const listOf = async (user) =>
    (await ok(user.get("/incident/company/playbook/list"))).playbook;
  const create = (user, body) =>
    user.post("/incident/company/playbook/create", body);
  const apply = (user, id, playbook) =>
    user.post(at("playbook/apply", id), { playbook });
  const titlesOf = (tasks) => tasks.map(({ title }) => title.en);

  test.each(Object.entries(SHIPPED_PLAYBOOKS))(
    "%s saves unchanged from either language",
    async (_, shipped) => {
      const company = await respondingCompany(world);
      for (const [revision, language] of ["en", "id"].entries()) {
        const { playbook } = await ok(
          company.put(at("playbook/update", shipped._id), {
            revision,
            name: shipped.name[language],
            description: shipped.description[language],
            tasks: shipped.tasks.map(({ phase, title, guidance }) => ({
              phase,
              title: title[language],
              guidance: guidance[language],
            })),
          }),
        );
        expect(playbook).toMatchObject(shipped);
      }
    },
  );

  test("an edit is one company's, spares running incidents, and can be reset", async () => {
    const company = await respondingCompany(world);
    const id = await newIncident(world, company);
    await ok(apply(company, id, ransomware._id));
    const edit = { ...OWN, revision: 0 };
    await ok(company.put(at("playbook/update", ransomware._id), edit));
    expect(
      await refusalOf(company.put(at("playbook/update", ransomware._id), edit)),
    ).toBe("409 stale");

    const [edited] = await listOf(company);
    expect(edited).toMatchObject({
      origin: "edited",
      allowed_actions: ["edit", "reset"],
    });
    expect(titlesOf(edited.tasks)).toEqual(["Ask where", "Issue another"]);
    expect((await listOf(rival))[0]).toMatchObject(ransomware);
    expect((await ok(company.get(at("task/list", id)))).task).toMatchObject(
      ransomware.tasks,
    );

    expect(
      (await company.send("DELETE", at("playbook/delete", ransomware._id)))
        .status,
    ).toBe(404);
    await ok(company.post(at("playbook/reset", ransomware._id)));
    expect((await listOf(company))[0]).toMatchObject({
      ...ransomware,
      origin: "shipped",
    });
  });

  test("a company's own is no one else's, and its tasks outlive it", async () => {
    const { _id } = (await ok(create(owner, OWN))).playbook;
    expect(
      await refusalOf(create(owner, { ...OWN, name: "LOST laptop" })),
    ).toBe("409 taken");
    expect(
      await invalidIn(create(owner, { name: "Empty", tasks: [] })),
    ).toEqual(["tasks"]);
    expect((await create(analyst, OWN)).status).toBe(403);
    for (const request of [
      apply(rival, await newIncident(world, rival), _id),
      rival.put(at("playbook/update", _id), { ...OWN, revision: 1 }),
      rival.send("DELETE", at("playbook/delete", _id)),
      owner.post(at("playbook/reset", _id)),
    ])
      expect((await request).status).toBe(404);

    const id = await newIncident(world, owner);
    await ok(apply(analyst, id, _id));
    await ok(owner.send("DELETE", at("playbook/delete", _id)));
    expect(await listOf(owner)).toHaveLength(4);
    expect(titlesOf(await tasksIn(id))).toEqual(["Ask where", "Issue another"]);
  });

  test("one that two people apply at once is applied once", async () => {
    const id = await newIncident(world, owner);
    const answers = await Promise.all(
      [owner, analyst].map((user) => apply(user, id, phishing._id)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const { task, playbook } = await ok(owner.get(at("task/list", id)));
    expect(task).toHaveLength(phishing.tasks.length);
    expect(playbook.filter(({ is_applied }) => is_applied)).toMatchObject([
      { _id: phishing._id },
    ]);
  });

  test("an incident takes no more than 200 tasks", async () => {
    const company = await respondingCompany(world);
    const id = await newIncident(world, company);
    for (const name of "ABCD") {
      const { playbook } = await ok(
        create(company, { name, tasks: Array(50).fill(OWN.tasks[0]) }),
      );
      await ok(apply(company, id, playbook._id));
    }
    expect(await refusalOf(apply(company, id, phishing._id))).toBe(
      "409 too_many",
    );
    expect(
      await refusalOf(company.post(at("task/create", id), OWN.tasks[0])),
    ).toBe("409 too_many");
  });
});

describe("tasks", () => {
  const add = (id, fields) =>
    owner.post(at("task/create", id), {
      phase: "triage",
      title: "Look",
      ...fields,
    });
  const complete = (user, { _id }, note) =>
    user.post(at("task/complete", _id), { note });

  test("go only to someone who can work on the incident, who is told once", async () => {
    const id = await restrictedTo(analyst, reader);
    for (const { id: assignee } of [reader, await responder(), rival])
      expect(await invalidIn(add(id, { assignee }))).toEqual(["assignee"]);
    const { task } = await ok(add(id, { assignee: analyst.id }));
    await ok(owner.put(at("task/update", task._id), { assignee: analyst.id }));
    expect(await toldOf(id, "incident_task")).toEqual([analyst.id]);
  });

  test("show an edit on the timeline, unless it changed nothing", async () => {
    const id = await newIncident(world, owner);
    const due_at = ago(-60);
    const { task } = await ok(add(id, { due_at }));
    for (const title of ["Look", "Look again"])
      await ok(owner.put(at("task/update", task._id), { title, due_at }));
    expect(inEnglish(await entriesOf(id))).toEqual([
      "Task edited: Look again",
      "Task added: Look",
      "Incident opened",
    ]);
  });

  test.each(
    Object.entries({
      "leaves the team": [
        responder,
        (_, user) => `/user/company/member/remove/${user.id}`,
      ],
      "is not named": [responder, (id) => at("incident/access", id)],
      "is staff whose help ends": [
        () => world.user("admin"),
        (id) => at("staff/release", id),
      ],
    }),
  )("that are open are taken from whoever %s", async (_, [newUser, pathOf]) => {
    const [id, user] = [await newIncident(world, owner), await newUser()];
    await setIncident(id, { staffCalledAt: ctx.now() });
    const { task } = await ok(add(id, { assignee: user.id }));
    await ok(complete(user, task));
    await ok(add(id, { title: "Theirs", assignee: user.id }));
    await ok(add(id, { assignee: owner.id }));

    await ok(owner.post(pathOf(id, user), { is_restricted: true }));
    expect((await tasksIn(id)).map(({ assignee }) => assignee?._id)).toEqual([
      user.id,
      undefined,
      owner.id,
    ]);
    expect((await entriesOf(id))[0].wording.en).toBe(
      "Task left without an assignee: Theirs",
    );
  });

  test("keep two people's edits of different fields, and their translation", async () => {
    const id = await newIncident(world, owner);
    const { _id: playbook, tasks } = SHIPPED_PLAYBOOKS.dataLeak;
    await ok(owner.post(at("playbook/apply", id), { playbook }));
    const path = at("task/update", (await tasksIn(id))[0]._id);
    const due_at = ago(-60);
    await Promise.all([
      ok(owner.put(path, { due_at, title: tasks[0].title.id })),
      ok(analyst.put(path, { assignee: analyst.id })),
    ]);
    expect((await tasksIn(id))[0]).toMatchObject({
      ...tasks[0],
      due_at,
      assignee: { _id: analyst.id },
    });

    const cleared = { due_at: null, assignee: null };
    expect((await ok(owner.put(path, cleared))).task).toMatchObject(cleared);
  });

  test("are ticked once, however many tick at once", async () => {
    const id = await newIncident(world, owner);
    const { task } = await ok(add(id));
    const [first, second] = await Promise.all(
      [owner, analyst].map((user) => ok(complete(user, task))),
    );
    expect(second.task).toMatchObject({
      done_by: first.task.done_by,
      done_at: first.task.done_at,
    });
    expect(inEnglish(await entriesOf(id))).toEqual([
      "Task done: Look",
      "Task added: Look",
      "Incident opened",
    ]);
  });

  test("take one note from whoever ticked, which reopening leaves on the timeline", async () => {
    const id = await newIncident(world, owner);
    const { task } = await ok(add(id));
    await ok(complete(analyst, task));
    expect(await refusalOf(complete(owner, task, "Mine"))).toBe(
      "409 task_done",
    );
    expect((await ok(complete(analyst, task, "Clean"))).task).toMatchObject({
      note: "Clean",
      allowed_actions: ["tick"],
    });
    for (const request of [
      complete(analyst, task, "Rewritten"),
      owner.put(at("task/update", task._id), { title: "Other" }),
      owner.send("DELETE", at("task/delete", task._id)),
    ])
      expect(await refusalOf(request)).toBe("409 task_done");

    const reopened = await ok(owner.post(at("task/reopen", task._id)));
    expect(reopened.task).toMatchObject({
      done_at: null,
      done_by: null,
      note: null,
    });
    await ok(owner.send("DELETE", at("task/delete", task._id)));
    expect(await tasksIn(id)).toEqual([]);
    expect((await entriesOf(id)).slice(0, 3)).toMatchObject([
      { wording: { en: "Task removed: Look" } },
      { wording: { en: "Task reopened: Look" } },
      { note: "Clean", actor: { _id: analyst.id } },
    ]);
  });
});

describe("evidence", () => {
  const PICTURE = Buffer.from(
    "GIF89a\x01\0\x01\0\0\0\0;<script>alert(1)</script>\r\n\xff",
    "latin1",
  );
  const sha256 = createHash("sha256").update(PICTURE).digest("hex");
  const send = (user, id, bytes = PICTURE, fields = {}) =>
    user.sendFile(at("evidence/create", id), bytes, "layar.gif", fields);
  const download = (user, { _id }) => user.get(at("evidence/download", _id));

  test("comes back byte for byte, as an attachment, and the download is audited", async () => {
    const id = await newIncident(world, owner);
    const { evidence } = await ok(
      send(analyst, id, PICTURE, { note: "Dari kasir №2" }),
    );
    expect(evidence).toMatchObject({
      sha256,
      size: PICTURE.length,
      note: "Dari kasir №2",
      added_by: { _id: analyst.id },
    });

    const { bytes, headers } = await download(reader, evidence);
    expect(bytes).toEqual(PICTURE);
    expect(headers).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": 'attachment; filename="layar.gif"',
      "cache-control": "no-store",
    });
    const [latest] = await auditOf(owner);
    expect(latest.action).toBe("incident.evidence_downloaded");
    expect(JSON.stringify(latest)).toMatch(
      new RegExp(`(?=.*${reader.id})(?=.*layar.gif)`),
    );
  });

  test("is lost to whoever added it once they lose the incident, and outlives their account", async () => {
    const leaver = await world.member(owner, [
      "incident:read",
      "incident:respond",
      "finding:read",
    ]);
    const id = await restrictedTo(leaver);
    const { evidence } = await ok(send(leaver, id));
    await shutOut(id, leaver);

    const url = `/api/file/content/${evidence._id}`;
    expect((await download(leaver, evidence)).status).toBe(404);
    expect((await leaver.post("/file/get-signed", { url })).status).toBe(404);
    expect((await leaver.get(`/file/content/${evidence._id}`)).status).toBe(
      404,
    );
    const attaching = {
      blocks: [{ type: "attaches", data: { file: { url } } }],
    };
    await expect(
      resolveAttachments(ctx, leaver.actor, "content", attaching),
    ).rejects.toMatchObject({ status: 422 });
    const exported = await ok(
      leaver.post("/user/data/export", { current_password: PASSWORD }),
    );
    expect(JSON.stringify(exported)).not.toMatch(new RegExp(`${sha256}|layar`));

    await deleteAccount(leaver);
    expect((await download(owner, evidence)).bytes).toEqual(PICTURE);
  });

  test("is removed with a reason, which the timeline keeps with its name and hash", async () => {
    const id = await newIncident(world, owner);
    const { evidence } = await ok(send(owner, id));
    const remove = (reason) =>
      analyst.post(at("evidence/remove", evidence._id), { reason });
    expect(await invalidIn(remove(""))).toEqual(["reason"]);
    await ok(remove("Another case's"));

    expect((await entriesOf(id))[0]).toMatchObject({
      wording: { en: "Evidence removed: layar.gif" },
      note: "Another case's",
      sha256,
    });
    expect((await auditOf(owner))[0]).toMatchObject({
      action: "incident.evidence_removed",
      facts: [{ label: "File", value: "layar.gif" }],
    });
    expect((await download(owner, evidence)).status).toBe(404);
    expect(await world.runJobs()).toEqual([]);
    await expect(ctx.storage.get(evidence._id).toArray()).rejects.toMatchObject(
      { code: "ENOENT" },
    );
  });

  test("that is refused leaves nothing behind", async () => {
    const id = await newIncident(world, owner);
    const before = await ctx.db.$count(files);
    expect((await send(owner, id, Buffer.alloc(1024 * 1024 + 1))).status).toBe(
      413,
    );
    expect(await invalidIn(send(owner, id, ""))).toEqual(["file"]);
    expect(
      await invalidIn(send(owner, id, PICTURE, { note: "№".repeat(400) })),
    ).toEqual(["note"]);
    const { data: own } = await ok(owner.upload(PICTURE));
    expect(
      await invalidIn(owner.post(at("evidence/create", id), { file: own._id })),
    ).toEqual(["file"]);
    expect(await ctx.db.$count(files)).toBe(before + 1);
  });
});

test("an impersonator's work is under their own name, and they erase no evidence", async () => {
  const id = await newIncident(world, owner);
  const admin = await world.user("admin");
  const acting = await world.signedIn(owner.id, { impersonatorId: admin.id });
  const { task } = await ok(
    acting.post(at("task/create", id), { phase: "triage", title: "Look" }),
  );
  const ticked = await ok(acting.post(at("task/complete", task._id), {}));
  const { evidence } = await ok(
    acting.sendFile(at("evidence/create", id), "log"),
  );

  const byAdmin = { _id: admin.id };
  expect(ticked.task).toMatchObject({
    done_by: byAdmin,
    allowed_actions: ["tick", "note"],
  });
  expect(evidence).toMatchObject({
    added_by: byAdmin,
    allowed_actions: ["download"],
  });
  expect((await entriesOf(id)).map(({ actor }) => actor._id)).toEqual([
    admin.id,
    admin.id,
    admin.id,
    owner.id,
  ]);
  expect(
    await refusalOf(
      acting.post(at("evidence/remove", evidence._id), { reason: "Mine" }),
    ),
  ).toBe("403 forbidden");
});

test("no part of a hidden incident answers to its id, until staff are called in", async () => {
  const id = await restrictedTo();
  const admin = await world.user("admin");
  const event = { text: "Seen", occurred_at: ago(5) };
  await ok(owner.post(at("event/create", id), event));
  const [{ _id: eventId }] = await entriesOf(id, "q=kind=event");
  const { task } = await ok(
    owner.post(at("task/create", id), { phase: "triage", title: "Look" }),
  );
  const { evidence } = await ok(
    owner.sendFile(at("evidence/create", id), "log"),
  );
  const calls = [
    ["GET", at("timeline/list", id)],
    ["GET", at("task/list", id)],
    ["GET", at("evidence/list", id)],
    ["GET", at("evidence/download", evidence._id)],
    ["POST", at("timeline/comment", id), { text: "Hello" }],
    ["POST", at("event/create", id), event],
    ["POST", at("event/correct", eventId), event],
    [
      "POST",
      at("playbook/apply", id),
      { playbook: SHIPPED_PLAYBOOKS.phishing._id },
    ],
    ["PUT", at("task/update", task._id), { title: "Mine" }],
    ["POST", at("task/complete", task._id), {}],
    ["POST", at("task/reopen", task._id)],
    ["DELETE", at("task/delete", task._id)],
    ["POST", at("evidence/remove", evidence._id), { reason: "Mine" }],
  ];
  const answers = async (user) => {
    const statuses = [];
    for (const call of calls) statuses.push((await user.send(...call)).status);
    return statuses;
  };

  for (const user of [analyst, rival, admin])
    expect(await answers(user)).toEqual(calls.map(() => 404));
  await setIncident(id, { staffCalledAt: ctx.now() });
  expect(await answers(admin)).toEqual(calls.map(() => 200));
});
