import { DEFAULT_INCIDENT_TARGETS, grantOf } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { findUser } from "../src/modules/accounts/account-records";
import { companies } from "../src/modules/accounts/accounts.table";
import { alertEntities, alerts } from "../src/modules/alerts/alerts.table";
import { runningClocks } from "../src/modules/incidents/incidents.queries";
import { auditOf, roleNamed } from "./support/accounts";
import { invalidIn, ok, refusalOf } from "./support/client";
import { findingAt, read as readFinding } from "./support/findings";
import { newSource, raise, respondingCompany } from "./support/incidents";
import { createWorld, PASSWORD } from "./support/world";

const INCIDENT = "/incident/:role/incident";
const TARGET = "/incident/company/target";
const RESPONDING = ["incident:read", "incident:respond"];

const world = await createWorld();
const admin = await world.user("admin");

async function newTeam() {
  const owner = await respondingCompany(world);
  return {
    owner,
    ana: await world.member(owner, RESPONDING),
    budi: await world.member(owner, RESPONDING),
    reader: await world.member(owner, ["incident:read"]),
  };
}

const one = async (request) => (await ok(request)).incident;
const NEW = { title: "Break-in", severity: "medium" };
const tryOpen = (client, fields = {}) =>
  client.post(`${INCIDENT}/create`, { ...NEW, ...fields });
const open = (client, fields?) => one(tryOpen(client, fields));
const tryRead = (client, { _id }) => client.get(`${INCIDENT}/detail/${_id}`);
const read = (client, incident) => one(tryRead(client, incident));
const sees = async (client, incident) =>
  (await tryRead(client, incident)).status === 200;
const tryEdit = (client, { _id, revision }, body) =>
  client.put(`${INCIDENT}/update/${_id}`, { revision, ...body });
const edit = (client, incident, body) => one(tryEdit(client, incident, body));
const tryMove = (client, { _id }, phase, more = {}) =>
  client.post(`${INCIDENT}/phase/${_id}`, { phase, ...more });
const move = (client, incident, phase) =>
  one(tryMove(client, incident, phase, { note: "As agreed" }));
const tryAccess = (client, { _id }, body) =>
  client.post(`/incident/company/incident/access/${_id}`, body);
const tryCall = (client, { _id }) =>
  client.post(`/incident/company/staff/call/${_id}`, { message: "Help" });
const tryRelease = (client, { _id }) =>
  client.post(`/incident/company/staff/release/${_id}`);

const titles = async (client, query = "") =>
  (await one(client.get(`${INCIDENT}/list?${query}`))).map((row) => row.title);
const idsOf = (people) =>
  people.map((person) => person._id ?? person.id).sort();

async function timelineOf(client, { _id }) {
  const path = `/incident/:role/timeline/list/${_id}?sort=recorded_at&limit=100`;
  const { entry } = await ok(client.get(path));
  return entry.map(({ wording, note }) =>
    [wording.en, note].filter(Boolean).join(" | "),
  );
}

async function newsOf(client, { _id }) {
  const { usernotification } = await ok(
    client.get("/user/notification?limit=100"),
  );
  return usernotification
    .filter(({ reference }) => reference === _id)
    .map(({ type }) => type);
}

const setFeature = ({ companyId }, hasIncidentResponse) =>
  world.ctx.db
    .update(companies)
    .set({ hasIncidentResponse })
    .where(eq(companies.id, companyId));

describe("opening and listing", () => {
  test("a high incident is told to the other responders, and a medium one to nobody", async () => {
    const { owner, ana, reader } = await newTeam();
    const high = await open(owner, { severity: "high", summary: " <b>\n\0 " });
    expect(high).toMatchObject({
      reference: expect.stringMatching(/^INC-/),
      phase: "triage",
      lead: null,
      accounts: {
        summary: " <b>\n\0 ",
        impact: "",
        root_cause: "",
        lessons: "",
      },
    });
    expect(await newsOf(ana, high)).toEqual(["incident_opened"]);
    expect(await newsOf(owner, high)).toEqual([]);
    expect(await newsOf(reader, high)).toEqual([]);
    expect(await newsOf(ana, await open(owner))).toEqual([]);
    expect((await read(reader, high)).allowed_actions).toEqual([]);
    expect(await refusalOf(tryOpen(reader))).toBe("403 forbidden");
    expect(await refusalOf(tryRead(await respondingCompany(world), high))).toBe(
      "404 not_found",
    );
  });

  test("the list filters, searches and sorts", async () => {
    const { owner, ana } = await newTeam();
    const old = await open(owner, { title: "Old 100%", severity: "critical" });
    world.wait(60);
    const then = world.ctx.now().toISOString();
    const led = await open(owner, { title: "Led", severity: "low" });
    await edit(owner, led, { lead: ana.id });
    await move(owner, old, "closed");
    await raise(world, await newSource(world, owner), {});
    const [alert] = await world.ctx.db
      .update(alerts)
      .set({ incidentId: led._id, status: "escalated" })
      .where(eq(alerts.companyId, owner.companyId))
      .returning();
    const [{ entityId }] = await world.ctx.db
      .select()
      .from(alertEntities)
      .where(eq(alertEntities.alertId, alert.id));

    for (const [query, expected] of Object.entries({
      "": ["Led", "Old 100%"],
      "sort=-severity": ["Old 100%", "Led"],
      "sort=phase": ["Led", "Old 100%"],
      "q=open=true": ["Led"],
      "q=phase=closed|recovery": ["Old 100%"],
      "q=severity=low": ["Led"],
      "q=lead=me": ["Led"],
      "q=lead=none": ["Old 100%"],
      [`q=lead=${owner.id}`]: [],
      [`q=entity=${entityId}`]: ["Led"],
      [`q=opened_from=${then}`]: ["Led"],
      [`q=closed_from=${then}`]: ["Old 100%"],
      [`q=closed_to=${then}`]: [],
      "search=%25": ["Old 100%"],
      [`search=${led.reference.toLowerCase()}`]: ["Led"],
    })) {
      expect([query, await titles(ana, query)]).toEqual([query, expected]);
    }
  });
});

describe("editing and phases", () => {
  test("each change is on the timeline, and no change is not", async () => {
    const { owner, ana } = await newTeam();
    const change = {
      title: "Ransom",
      severity: "high",
      lead: ana.id,
      accounts: { impact: "Tills down" },
    };
    const edited = await edit(
      owner,
      await open(owner, { summary: "Kept" }),
      change,
    );
    expect(edited.accounts).toMatchObject({
      summary: "Kept",
      impact: "Tills down",
    });
    expect((await edit(owner, edited, change)).revision).toBe(2);
    expect(await newsOf(ana, edited)).toEqual(["incident_lead"]);
    expect(await timelineOf(owner, edited)).toEqual([
      "Incident opened",
      "New title: Ransom",
      "Severity changed from Medium to High",
      "New lead: A company",
      "Text edited: Impact",
    ]);
  });

  test("of two edits at once, one is refused", async () => {
    const { ana, budi } = await newTeam();
    const incident = await open(ana);
    const answers = await Promise.all(
      [ana, budi].map((client) =>
        tryEdit(client, incident, { accounts: { summary: client.id } }),
      ),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const winner = answers[0].status === 200 ? ana : budi;
    expect((await read(ana, incident)).accounts.summary).toBe(winner.id);
  });

  test("the lead is a responder of the company who sees it", async () => {
    const { owner, ana, reader } = await newTeam();
    const incident = await open(owner, { is_restricted: true });
    await ok(tryAccess(owner, incident, { add: [reader.id] }));
    await ok(tryCall(owner, incident));
    for (const { id } of [ana, reader, admin, await respondingCompany(world)]) {
      expect(await invalidIn(tryEdit(owner, incident, { lead: id }))).toEqual([
        "lead",
      ]);
    }
  });

  test("phases go in any order, and closing and reopening need a note", async () => {
    const { owner } = await newTeam();
    const incident = await open(owner);
    await ok(tryMove(owner, incident, "recovery"));
    expect(await refusalOf(tryMove(owner, incident, "recovery"))).toBe(
      "409 stale",
    );
    expect(
      await refusalOf(
        tryMove(owner, incident, "containment", { from: "triage" }),
      ),
    ).toBe("409 stale");
    expect(
      await invalidIn(tryMove(owner, incident, "closed", { note: " " })),
    ).toEqual(["note"]);
    expect((await move(owner, incident, "closed")).closed_at).not.toBeNull();
    expect(await invalidIn(tryMove(owner, incident, "triage"))).toEqual([
      "note",
    ]);
    expect((await move(owner, incident, "triage")).closed_at).toBeNull();
    expect((await timelineOf(owner, incident)).slice(1)).toEqual([
      "Phase changed from Triage to Recovery",
      "Phase changed from Recovery to Closed | As agreed",
      "Phase changed from Closed to Triage | As agreed",
    ]);
    expect((await auditOf(owner))[0].facts).toEqual([
      { label: "Phase", value: "Triage" },
    ]);
  });

  test("a closed incident can be written up, and keeps its severity and lead", async () => {
    const { owner } = await newTeam();
    const closed = await move(owner, await open(owner), "closed");
    for (const change of [{ severity: "low" }, { lead: owner.id }]) {
      expect(await refusalOf(tryEdit(owner, closed, change))).toBe(
        "409 incident_closed",
      );
    }
    const written = await edit(owner, closed, {
      accounts: { lessons: "Patch" },
    });
    expect(written.accounts.lessons).toBe("Patch");
  });
});

describe("restriction", () => {
  test("only named people see it, and restricting names the caller and the lead", async () => {
    const { owner, ana, budi, reader } = await newTeam();
    const incident = await edit(ana, await open(ana, { severity: "high" }), {
      lead: budi.id,
    });
    await ok(
      tryAccess(ana, incident, { is_restricted: true, add: [reader.id] }),
    );
    expect(idsOf((await read(reader, incident)).people)).toEqual(
      idsOf([ana, budi, reader]),
    );
    expect(await newsOf(reader, incident)).toEqual(["incident_named"]);
    const { people } = await ok(ana.get(`${INCIDENT}/people/${incident._id}`));
    expect(idsOf(people.filter((person) => person.can_respond))).toEqual(
      idsOf([ana, budi]),
    );

    expect(await titles(owner)).toEqual([]);
    expect(await newsOf(owner, incident)).toEqual([]);
    expect(await runningClocks(world.ctx, owner.actor)).toEqual([]);
    expect(
      await refusalOf(tryAccess(owner, incident, { add: [owner.id] })),
    ).toBe("404 not_found");

    await ok(tryAccess(ana, incident, { remove: [ana.id] }));
    expect(await sees(ana, incident)).toBe(false);
    await ok(tryAccess(budi, incident, { is_restricted: false }));
    expect((await read(owner, incident)).people).toEqual([]);
    expect(await refusalOf(tryAccess(owner, incident, { add: [ana.id] }))).toBe(
      "409 not_restricted",
    );
  });

  test("outsiders cannot be named, nor the lead or the last responder removed", async () => {
    const { owner, ana, reader } = await newTeam();
    const incident = await open(owner, { is_restricted: true });
    const unfit = await world.member(owner, ["finding:read"]);
    for (const { id } of [unfit, admin, await respondingCompany(world)]) {
      expect(
        await invalidIn(tryAccess(owner, incident, { add: [id] })),
      ).toEqual(["add"]);
    }
    const leave = ({ id }) =>
      tryAccess(owner, incident, { add: [id], remove: [owner.id] });
    expect(await invalidIn(leave(reader))).toEqual(["remove"]);
    await edit(owner, incident, { lead: owner.id });
    expect(await invalidIn(leave(ana))).toEqual(["remove"]);
  });

  test("of two people who leave it at once, one stays", async () => {
    const { ana, budi } = await newTeam();
    const incident = await open(ana, { is_restricted: true });
    await ok(tryAccess(ana, incident, { add: [budi.id] }));
    const answers = await Promise.all(
      [ana, budi].map((client) =>
        tryAccess(client, incident, { remove: [client.id] }),
      ),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
  });

  test("an impersonator can neither restrict, nor change access, nor call staff", async () => {
    const { owner } = await newTeam();
    const acting = await world.signedIn(owner.id, { impersonatorId: admin.id });
    const incident = await open(acting);
    expect(incident.allowed_actions).toEqual([
      "respond",
      "annotate",
      "change_phase",
      "take_lead",
    ]);
    for (const request of [
      tryOpen(acting, { is_restricted: true }),
      tryAccess(acting, incident, { is_restricted: true }),
      tryCall(acting, incident),
    ]) {
      expect((await request).status).toBe(403);
    }
    expect(await sees(acting, await open(owner, { is_restricted: true }))).toBe(
      false,
    );
  });
});

describe("when the team changes", () => {
  const remove = (owner, { id }) =>
    ok(owner.post(`/user/company/member/remove/${id}`));

  async function narrowRole(owner, { id }, names) {
    const { companyRoleId } = await findUser(world.ctx, id);
    const body = { name: `Role of ${id}`, permissions: names.map(grantOf) };
    await ok(owner.post(`/user/company/role/update/${companyRoleId}`, body));
  }

  test.each(
    Object.entries({
      "is removed": remove,
      "deletes their account": (_, member) =>
        ok(member.post("/user/data/delete", { current_password: PASSWORD })),
      "is moved to another role": async (owner, { id }) =>
        ok(
          owner.post(`/user/company/member/role/${id}`, {
            role: await roleNamed(owner, "Viewer"),
          }),
        ),
      "has their role narrowed": (owner, member) =>
        narrowRole(owner, member, ["team:read"]),
    }),
  )("it passes to the owners if its only person %s", async (_, change) => {
    const { owner, ana, budi } = await newTeam();
    const incident = await edit(ana, await open(ana, { is_restricted: true }), {
      lead: ana.id,
    });
    const closed = await move(
      ana,
      await open(ana, { is_restricted: true }),
      "closed",
    );
    await change(owner, ana);

    const passed = await read(owner, incident);
    expect([passed.lead, idsOf(passed.people)]).toEqual([null, [owner.id]]);
    expect(await newsOf(owner, incident)).toEqual(["incident_named"]);
    expect((await timelineOf(owner, incident)).slice(2)).toEqual([
      "Left without a lead",
      expect.stringMatching(/^Access taken away/),
      "Given access: An owner",
    ]);
    expect(await sees(owner, closed)).toBe(true);
    expect(await sees(budi, incident)).toBe(false);
  });

  test("the owners are let in only when no responder is left", async () => {
    const { owner, ana, budi } = await newTeam();
    const incident = await open(ana, { is_restricted: true });
    await ok(tryAccess(ana, incident, { add: [budi.id] }));
    await remove(owner, ana);
    expect(await sees(owner, incident)).toBe(false);
    await narrowRole(owner, budi, ["incident:read"]);
    expect(idsOf((await read(budi, incident)).people)).toEqual(
      idsOf([owner, budi]),
    );
  });

  test("nobody loses their place while the feature is off", async () => {
    const { owner, ana, budi } = await newTeam();
    const incident = await open(ana, { is_restricted: true });
    await setFeature(owner, false);
    await remove(owner, budi);
    await setFeature(owner, true);
    expect(idsOf((await read(ana, incident)).people)).toEqual([ana.id]);
  });

  test("a closed incident keeps a lead who has left, until it is reopened", async () => {
    const { owner, ana } = await newTeam();
    const incident = await edit(owner, await open(owner), { lead: ana.id });
    await move(owner, incident, "closed");
    await remove(owner, ana);
    expect((await read(owner, incident)).lead._id).toBe(ana.id);
    expect((await move(owner, incident, "triage")).lead).toBeNull();
  });
});

test("admins see and work on an incident only while they are called in", async () => {
  const { owner } = await newTeam();
  const incident = await open(owner, { is_restricted: true });
  const search = `search=${incident.reference}`;
  expect(await sees(admin, incident)).toBe(false);

  await ok(tryCall(owner, incident));
  expect(await refusalOf(tryCall(owner, incident))).toBe("409 stale");
  expect(await newsOf(admin, incident)).toEqual(["incident_help"]);
  expect(await titles(admin, search)).toEqual(["Break-in"]);
  expect(await move(admin, incident, "containment")).toMatchObject({
    help_message: "Help",
    allowed_actions: ["respond", "annotate", "change_phase"],
  });
  expect(
    (await tryAccess(admin, incident, { is_restricted: false })).status,
  ).toBe(403);
  expect((await tryRead(await world.user("finance"), incident)).status).toBe(
    403,
  );

  await ok(tryRelease(owner, incident));
  expect(await refusalOf(tryRelease(owner, incident))).toBe("409 stale");
  expect(await refusalOf(tryRead(admin, incident))).toBe("404 not_found");
  expect(await titles(admin, search)).toEqual([]);
  expect(await newsOf(admin, incident)).toEqual([]);
  expect(await timelineOf(owner, incident)).toContain(
    "Staff called in to help | Help",
  );
});

describe("escalating a finding", () => {
  const tryEscalate = (client, { _id }, fields = {}) =>
    client.post(`/incident/company/finding/escalate/${_id}`, {
      ...NEW,
      ...fields,
    });

  async function newCast() {
    const team = await newTeam();
    const guardian = await world.user("guardian");
    const program = await world.program(team.owner);
    return { ...team, company: team.owner, guardian, admin, program };
  }

  test("it happens once, and only to a finding that the caller reads", async () => {
    const cast = await newCast();
    const { owner, ana } = cast;
    const unshared = await findingAt("submit", cast);
    const finding = await findingAt("validate", cast);
    expect(await refusalOf(tryEscalate(owner, unshared))).toBe("404 not_found");
    expect(await refusalOf(tryEscalate(ana, finding))).toBe("404 not_found");
    const answers = await Promise.all([
      tryEscalate(owner, finding),
      tryEscalate(owner, finding),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test("each side shows the other only to those who may read it", async () => {
    const cast = await newCast();
    const { owner, ana, guardian } = cast;
    const finding = await findingAt("validate", cast);
    const outsideView = async () => [
      await readFinding(guardian, finding),
      await readFinding(admin, finding),
      await auditOf(admin),
      await titles(admin, `q=finding=${finding._id}`),
    ];
    const before = await outsideView();
    const incident = await one(tryEscalate(owner, finding));

    expect(await outsideView()).toEqual(before);
    expect(incident.finding).toMatchObject({
      _id: finding._id,
      title: finding.title,
    });
    expect(await titles(owner, `q=finding=${finding._id}`)).toEqual([
      "Break-in",
    ]);
    expect(await titles(ana, `q=finding=${finding._id}`)).toEqual([]);
    const shown = JSON.stringify([
      await read(ana, incident),
      await timelineOf(ana, incident),
    ]);
    for (const secret of [finding._id, finding.title, finding.reference])
      expect(shown).not.toContain(secret);
  });

  test("a restricted escalation is not given away by a refusal", async () => {
    const cast = await newCast();
    const finding = await findingAt("validate", cast);
    const other = await world.member(cast.owner, [
      ...RESPONDING,
      "finding:read",
    ]);
    await ok(tryEscalate(other, finding, { is_restricted: true }));
    expect((await tryEscalate(cast.owner, finding)).status).toBe(200);
  });
});

describe("response clocks", () => {
  const allowed = ({ started_at, due_at }) =>
    (Date.parse(due_at) - Date.parse(started_at)) / 60_000;

  test("they follow the severity, and the soonest is the incident's", async () => {
    const { owner } = await newTeam();
    const low = await open(owner, { title: "Low", severity: "low" });
    const incident = await open(owner, { severity: "critical" });
    expect(incident.clocks.map(allowed)).toEqual([15, 240, 10_080]);
    world.wait(20 * 60);
    expect((await read(owner, incident)).clock).toMatchObject({
      kind: "take",
      is_overdue: true,
    });

    const led = await edit(owner, incident, { lead: owner.id });
    expect(led.clocks[0]).toMatchObject({
      state: "done",
      seconds: 1200,
      is_overdue: true,
    });
    expect(led.clock).toMatchObject({ kind: "contain", is_overdue: false });
    const running = await runningClocks(world.ctx, owner.actor);
    expect(
      running.map(({ incident, clock }) => [incident._id, clock.kind]),
    ).toEqual([
      [incident._id, "contain"],
      [low._id, "take"],
    ]);
  });

  test("new targets apply to the company's open incidents, and not its closed ones", async () => {
    const { owner, ana } = await newTeam();
    const [running, closed] = [await open(owner), await open(owner)];
    world.wait(600);
    await move(owner, closed, "closed");
    const withMedium = (take) => ({
      targets: {
        ...DEFAULT_INCIDENT_TARGETS,
        medium: { take, contain: 6, close: 7 },
      },
    });
    expect((await ana.put(`${TARGET}/update`, withMedium(5))).status).toBe(403);
    expect(
      await invalidIn(owner.put(`${TARGET}/update`, withMedium(0))),
    ).toEqual(["targets.medium.take"]);
    await ok(owner.put(`${TARGET}/update`, withMedium(5)));

    expect(await ok(ana.get(`${TARGET}/detail`))).toEqual({
      ...withMedium(5),
      allowed_actions: [],
    });
    expect((await read(owner, running)).clocks.map(allowed)).toEqual([5, 6, 7]);
    const { clock, clocks } = await read(owner, closed);
    expect([clock, clocks.some((one) => one.is_overdue)]).toEqual([
      null,
      false,
    ]);
    expect(allowed((await open(await respondingCompany(world))).clock)).toBe(
      240,
    );
  });
});
