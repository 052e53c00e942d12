import { callApi, isApiError } from "@ronda/api-client";
import * as contract from "@ronda/contract";
import { homePath } from "@ronda/domain";
import { startHandover } from "./handover";
import { heldSessions, hold, type Session } from "./held-sessions";
import { dropNote, readNote, writeNote } from "./impersonation-note";
import { ownPath } from "./own-path";
import { identityOf } from "./user";

let expiry: ReturnType<typeof setTimeout> | undefined;

/** Makes this tab, and no other, a company's user, and takes it to their home. */
export async function impersonate(
  body: contract.RequestOf<typeof contract.impersonate>["body"],
): Promise<void> {
  const returnPath = location.pathname + location.search;
  const endsAt = Date.now() + contract.IMPERSONATION_SECONDS * 1000;
  const { access_token } = await callApi(contract.impersonate, { body });
  const session = await sessionOf(access_token);
  const { impersonator, role } = session.user;
  if (!impersonator) throw new Error("The token names no impersonator.");

  const identity = identityOf(session.user);
  writeNote({ identity, staffId: impersonator._id, returnPath, endsAt });
  startHandover({ path: homePath(role), isUnasked: false });
  enter(session, endsAt);
}

/** The tab returns to the staff user at once, even if the server is not reached. */
export async function stopImpersonating(): Promise<void> {
  if (!heldSessions().borrowed) return;
  leave({ isUnasked: false });
  await callApi(contract.stopImpersonating, {});
}

/** When this tab's impersonation runs out, as `Date.now()` counts. */
export function impersonationEnd(): number | undefined {
  return readNote()?.endsAt;
}

/** After a reload. One that another tab has begun since is not taken over. */
export async function resumeImpersonation(): Promise<void> {
  const note = readNote();
  if (!note) return;
  if (note.staffId !== heldSessions().own?.user._id) return dropNote();

  const session = await unlessRefused(async () => {
    const { impersonation } = await callApi(contract.resumeImpersonation, {});
    return impersonation && sessionOf(impersonation.access_token);
  });
  if (session && identityOf(session.user) === note.identity) {
    enter(session, note.endsAt);
  } else {
    leave({ isUnasked: true });
  }
}

/** Its token cannot be refreshed, so it is over if the server refuses that. */
export async function checkImpersonation(token: string): Promise<void> {
  const isOver = !(await unlessRefused(() => sessionOf(token)));
  if (isOver) lapse(token);
}

function enter(borrowed: Session, endsAt: number): void {
  hold({ borrowed });
  clearTimeout(expiry);
  expiry = setTimeout(lapse, endsAt - Date.now(), borrowed.token);
}

function lapse(token: string): void {
  if (heldSessions().borrowed?.token === token) leave({ isUnasked: true });
}

function leave({ isUnasked }: { isUnasked: boolean }): void {
  const path = ownPath(readNote()?.returnPath ?? null) ?? "/";
  clearTimeout(expiry);
  dropNote();
  startHandover({ path, isUnasked });
  hold({ borrowed: null });
}

async function sessionOf(token: string): Promise<Session> {
  return { token, user: await callApi(contract.me, {}, { token }) };
}

/** An outage still rejects: it says nothing of the impersonation. */
async function unlessRefused(ask: () => Promise<Session | null>) {
  try {
    return await ask();
  } catch (error) {
    if (isApiError(error) && [401, 403].includes(error.status)) return null;
    throw error;
  }
}
