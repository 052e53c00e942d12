import { callApi, type ApiError } from "@ronda/api-client";
import { HOLDS, me } from "@ronda/contract";
import { credentials, heldSessions, hold } from "./held-sessions";
import { announceUser } from "./other-tabs";
import { identityOf } from "./user";

/** Refusals that the page would not have run into, had it known the user better. */
const OUT_OF_DATE: readonly string[] = [...HOLDS, "forbidden"];

let lastAsked = 0;
let lastTaken = 0;
let isRechecking = false;

/** Reads the user again, for every tab. Call it after changing them. */
export async function reloadUser(): Promise<void> {
  if (!credentials()) return;
  const turn = ++lastAsked;
  const user = await callApi(me, {});
  if (turn < lastTaken || identityOf(user) !== credentials()?.identity) return;
  lastTaken = turn;

  const { borrowed } = heldSessions();
  if (borrowed) hold({ borrowed: { ...borrowed, user } });
  else announceUser(user);
}

/** For when someone else may have changed the user. Nobody waits on it. */
export function recheckUser(): void {
  if (isRechecking) return;
  isRechecking = true;
  reloadUser()
    .catch(console.warn)
    .finally(() => (isRechecking = false));
}

export function noteRefusal({ code }: ApiError): void {
  if (OUT_OF_DATE.includes(code)) recheckUser();
}
