import { fetchFile } from "@ronda/api-client";
import { Done, endpoint } from "@ronda/contract";
import { callsIn, type Call } from "./document";

export const apiDocument = endpoint({
  method: "GET",
  path: "/openapi.json",
  summary: "The OpenAPI document",
  access: "anyone",
  isDownload: true,
  response: Done,
});

export async function loadCalls(): Promise<Call[]> {
  const file = await fetchFile(apiDocument, {});
  return callsIn(await file.text());
}
