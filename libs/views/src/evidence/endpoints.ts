import { callApi, defineQuery } from "@ronda/api-client";
import { config, signFileUrl, uploadFile } from "@ronda/contract";
import type { SignFile, UploadFile } from "@ronda/ui";

const useConfig = defineQuery(config);

/** Until the limit is known, refusing a large file is left to the server. */
export function useEvidenceLimit(): number {
  return useConfig().data?.max_evidence_bytes ?? Infinity;
}

export const uploadEvidence: UploadFile = async (file, transfer) => {
  const { data } = await callApi(uploadFile, { body: { file } }, transfer);
  const { url, name, size, content_type } = data;
  return { url, name, size, content_type };
};

export const signEvidence: SignFile = async ({ url }) =>
  (await callApi(signFileUrl, { body: { url } })).data;
