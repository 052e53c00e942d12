import { ok } from "./client";

export const REPORT = "/bugbounty/:role/program/report";

/** By score. */
export const VECTORS = {
  0: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:N",
  3.7: "CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N",
  5.3: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N",
  7.5: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N",
  9.8: "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H",
};

/** Scores 7.5, which at the default price earns Rp 1.875.000 and 18.75 points. */
export const findingFor = (program, fields = {}) => ({
  program: program._id,
  asset: program.scopes[0]._id,
  title: "Orders of others can be read",
  weakness: "CWE-639",
  cvss_string: VECTORS[7.5],
  content: {
    blocks: [{ type: "paragraph", data: { text: "Change the id." } }],
  },
  ...fields,
});

export const attaching = (file) => ({
  blocks: [{ type: "attaches", data: { file: { url: file.url } } }],
});

const one = async (request) => (await ok(request)).bugbountyprogramreport;

export const submit = (guardian, program, fields?) =>
  one(guardian.post(`${REPORT}/create`, findingFor(program, fields)));

export const read = (client, { _id }) =>
  one(client.get(`${REPORT}/detail/${_id}`));

export const tryMove = (client, { _id }, status, body = {}, headers?) =>
  client.post(`${REPORT}/status/${_id}`, { status, ...body }, headers);

export const move = (...args) => one(tryMove(...args));

export const comment = (client, { _id }, content, more = {}) =>
  client.post(`${REPORT}/comment/${_id}`, { content, ...more });

export const incomeOf = (guardian) =>
  ok(guardian.get("/public/wallets/income"));

const PATH = [
  ["review", "admin"],
  ["validate", "admin"],
  ["validate-success", "company"],
  ["patch", "company"],
  ["retest", "company"],
  ["resolve", "guardian"],
];

/** A new finding, taken along the usual path as far as `status`. */
export async function findingAt(status, cast, fields = {}) {
  const { guardian, admin, program } = cast;
  if (status === "draft")
    return submit(guardian, program, { ...fields, status });
  let finding = await submit(guardian, program, fields);
  if (status === "reject")
    return move(admin, finding, status, { reason: "spam" });
  for (const [next, who] of PATH) {
    if (finding.status === status) break;
    finding = await move(cast[who], finding, next);
  }
  return finding;
}

export async function castOf(world, programOptions?) {
  const company = await world.company();
  return {
    company,
    guardian: await world.user("guardian"),
    admin: await world.user("admin"),
    program: await world.program(company, programOptions),
  };
}
