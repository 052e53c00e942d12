import { ok } from "./client";
import { BUYER } from "./money";
import { readProgram, step } from "./programs";

export const ENGAGEMENT = "/bugbounty/:role/engagement";

export const PLAN = {
  type: "cpp",
  name: "Toko Pentest",
  policy: "Test the staging copy only.",
  scopes: [{ name: "staging.toko.example", asset_type: "web" }],
  methodology: "Grey box",
  start_date: "2030-03-04",
  end_date: "2030-03-15",
  duration_in_days: 10,
  duration_in_hours: 80,
};

const one = async (request) => (await ok(request)).bugbountyprogram;

export const tryPlan = (client, fields = {}) =>
  client.post(`${ENGAGEMENT}/create`, { ...PLAN, ...fields });

export const plan = (...args) => one(tryPlan(...args));

export const tryReplan = (client, { _id }, fields) =>
  client.put(`${ENGAGEMENT}/update/${_id}`, { ...PLAN, ...fields });

export const engagementOf = async (client, { _id }) =>
  (await ok(client.get(`${ENGAGEMENT}/detail/${_id}`))).engagement;

export const tryQuote = (
  admin,
  { _id, revision },
  amount = 40_000_000,
  more = {},
) =>
  admin.post(`${ENGAGEMENT}/quote/${_id}`, {
    amount,
    revision,
    valid_until: "2999-01-01",
    ...more,
  });

export const quote = (...args) => one(tryQuote(...args));

/** At the total that the company is shown now, unless `more` has another. */
export async function tryAcceptQuote(company, { _id, revision }, more = {}) {
  const shown = await company.get(`${ENGAGEMENT}/detail/${_id}`);
  return company.post(`${ENGAGEMENT}/accept-quote/${_id}`, {
    ...BUYER,
    revision,
    total: shown.data?.engagement.quote?.total ?? 0,
    ...more,
  });
}

/** Quoted, accepted and open. Invoicing must be set up. */
export async function started(company, admin, price?, fields?) {
  const submitted = await step(company, await plan(company, fields), "pending");
  return one(tryAcceptQuote(company, await quote(admin, submitted, price)));
}

export const tryAssign = (admin, { _id }, { id }, fee) =>
  admin.post(`${ENGAGEMENT}/assign/${_id}`, { guardian: id, fee });

export const tryAnswer = (guardian, { _id }, answer = "accept") =>
  guardian.post(`/bugbounty/guardian/program/${_id}/member-${answer}`);

export async function hire(admin, program, guardian, fee) {
  await ok(tryAssign(admin, program, guardian, fee));
  await ok(tryAnswer(guardian, program));
  return readProgram(guardian, program);
}

export const tryComplete = (admin, { _id }, fees = 0, headers?) =>
  admin.post(`${ENGAGEMENT}/complete/${_id}`, { fees }, headers);

export const complete = (...args) => one(tryComplete(...args));

export const tryCancel = (admin, { _id }) =>
  admin.post(`${ENGAGEMENT}/cancel/${_id}`, { reason: "Called off" });

export const tryGrant = (admin, { companyId }, days, note = "By contract") =>
  admin.post(`/bugbounty/internal/credit/grant/${companyId}`, {
    days,
    note,
  });

export const creditOf = (client, { companyId } = client) =>
  ok(client.get(`/bugbounty/:role/credit/detail/${companyId}`));
