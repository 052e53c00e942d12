import { ok } from "./client";

export const PRICE = "/quotation/internal/price";
export const REQUEST = "/quotation/:role/request";

const TARGETS = [
  { name: "toko.example", asset_type: "web", size: "medium" },
  { name: "id.toko.app", asset_type: "android", size: "small" },
];

export const tryQuotation = (world, more = {}, headers?) =>
  world.visitor.post(
    "/quotation/public/request/create",
    {
      service: "cpp",
      targets: TARGETS,
      full_name: "Dewi",
      company_name: "PT Tamu",
      email: `${crypto.randomUUID()}@tamu.example`,
      ...more,
    },
    headers,
  );

export const tryProject = (member, more = {}) =>
  member.post(`${REQUEST}/create`, {
    service: "cpp",
    targets: TARGETS,
    ...more,
  });

export const requestsOf = async (client, query = "") =>
  (await ok(client.get(`${REQUEST}/list?${query}`))).request;

export const detailOf = async (admin, { _id }) =>
  (await ok(admin.get(`${REQUEST}/detail/${_id}`))).request;

/** A request that is being sent, as staff then find it. */
export async function received(admin, sending) {
  const { reference } = await ok(sending);
  const [summary] = await requestsOf(admin, `search=${reference}`);
  return detailOf(admin, summary);
}

export const tryConvert = (admin, { _id }, { companyId }) =>
  admin.post(`${REQUEST}/convert/${_id}`, {
    name: "Toko Pentest",
    company: companyId,
  });

export const tryClose = (admin, { _id }, reason = "No longer needed") =>
  admin.post(`${REQUEST}/close/${_id}`, { reason });
