import { extractText } from "unpdf";
import { ok } from "./client";

export const FINAL = "/bugbounty/:role/program/final-report";
export const CERTIFICATE = "/certificate/:role";

export const finalReportOf = (client, { _id }) =>
  ok(client.get(`${FINAL}/detail/${_id}`));

export const trySummarise = (admin, { _id }, content, revision = 0) =>
  admin.put(`${FINAL}/summary/${_id}`, { content, revision });

export const tryPublish = (admin, { _id }, fields = {}) =>
  admin.post(`${FINAL}/publish/${_id}`, { version: 1, revision: 1, ...fields });

export const publish = async (...args) =>
  (await ok(tryPublish(...args))).version;

export const download = (client, { _id }) =>
  client.get(`${FINAL}/download/${_id}`);

export async function textOfPdf(bytes) {
  const pdf = await extractText(new Uint8Array(bytes), { mergePages: true });
  return pdf.text.replace(/\s+/g, " ");
}

export const tryCertify = (admin, { _id }, fields = {}, headers?) =>
  admin.post(
    `${CERTIFICATE}/create`,
    { program: _id, name: "Yearly test", ...fields },
    headers,
  );

export const certify = async (...args) =>
  (await ok(tryCertify(...args))).certificate;

export const tryRevoke = (admin, { _id }, reason = "Issued by mistake") =>
  admin.post(`${CERTIFICATE}/revoke/${_id}`, { reason });
