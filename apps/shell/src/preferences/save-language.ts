import { callApi, invalidate } from "@ronda/api-client";
import { reloadUser } from "@ronda/auth";
import { updateProfile } from "@ronda/contract";
import type { Language } from "@ronda/domain";

/** Loaded only when needed: the profile's contract brings a phone library. */
export async function saveLanguage(id: string, language: Language) {
  await callApi(updateProfile, { params: { id }, body: { language } });
  invalidate(["Account"]);
  await reloadUser();
}
