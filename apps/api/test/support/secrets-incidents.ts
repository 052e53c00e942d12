import { ok } from "./client";
import { newSource, raise } from "./incidents";

/** `responder` is of the company, and is not named in its restricted incident. */
export async function plantIncidentSecrets(world, { company }, plant) {
  const post = (path, body) =>
    ok(company.post(`/incident/company/${path}`, body));
  const get = (path) => ok(company.get(`/incident/company/${path}`));
  const team = ["company", "responder"];
  const source = await newSource(world, company);

  async function plantAlert(name, readers) {
    const [title, host, original] = ["alert", "host", "event"].map(
      (part) => `mark-${name}-${part}`,
    );
    await raise(world, source, {
      title,
      rule: name,
      entities: [{ type: "host", value: host }],
      original: { log: original },
    });
    const { alert } = await get(`alert/list?search=${title}`);
    const { entity } = await get(`entity/list?search=${host}`);
    plant(title, alert[0]._id, readers);
    plant(host, entity[0]._id, readers);
    plant(original, null, readers);
    return alert[0]._id;
  }

  async function plantIncident(name, readers, is_restricted) {
    const mark = (part, id = null) => {
      plant(`MARK-${name}-${part}`, id, readers);
      return `MARK-${name}-${part}`;
    };
    const { incident } = await post("alert/escalate", {
      alert: [await plantAlert(name, readers)],
      title: `MARK-${name}-title`,
      summary: mark("summary"),
      severity: "high",
      is_restricted,
    });
    const id = incident._id;
    const now = world.ctx.now().toISOString();
    mark("title", id);
    await post(`timeline/comment/${id}`, { text: mark("comment") });
    await post(`event/create/${id}`, {
      text: `MARK-${name}-happening`,
      occurred_at: now,
    });
    mark(
      "happening",
      (await get(`timeline/list/${id}?q=kind=event`)).entry[0]._id,
    );
    const { task } = await post(`task/create/${id}`, {
      phase: "triage",
      title: `MARK-${name}-task`,
    });
    mark("task", task._id);
    const { evidence } = await ok(
      company.sendFile(
        `/incident/company/evidence/create/${id}`,
        mark("bytes"),
        `MARK-${name}-file`,
      ),
    );
    mark("file", evidence._id);

    const pasted = `mark-${name}-pasted.example.com`;
    await post(`incident-entity/add/${id}`, { text: pasted });
    plant(pasted, null, readers);

    const { breach } = await post(`breach/mark/${id}`, { known_at: now });
    await ok(
      company.put(`/incident/company/breach/facts/${id}`, {
        ...breach.facts,
        revision: breach.revision,
        contact: `MARK-${name}-notice`,
      }),
    );
    mark("notice", breach.notices[0]._id);
    return id;
  }

  await plantAlert("loose", team);
  await plantIncident("restricted", ["company"], true);
  const called = await plantIncident(
    "called",
    [...team, "admin", "superadmin"],
    false,
  );
  await post(`staff/call/${called}`, { message: "Please help" });

  const { key, source: keyed } = await post("source/create", {
    name: "MARK-source",
  });
  plant(key, null, []);
  // The audit log names it.
  plant("MARK-source", keyed._id, [...team, "admin", "superadmin", "finance"]);
  await post("playbook/create", {
    name: "Ours",
    tasks: [{ phase: "triage", title: "MARK-playbook" }],
  });
  plant("MARK-playbook", null, team);
}
