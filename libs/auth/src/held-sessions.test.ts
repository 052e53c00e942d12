import { credentials, hold } from "./held-sessions";
import { readNote, writeNote } from "./impersonation-note";
import { announceSession, announceUser } from "./other-tabs";
import { currentUser } from "./user";

const ADMIN = { _id: "admin", role: "admin", impersonator: null };
const OWNER = { _id: "owner", role: "company", impersonator: null };

beforeEach(() => {
  hold({
    own: { token: "staff", user: ADMIN },
    borrowed: { token: "borrowed", user: { ...OWNER, impersonator: ADMIN } },
  });
  writeNote({ staffId: "admin" });
});

test("a refresh of the staff session leaves the impersonation in front", () => {
  announceSession({ token: "refreshed", user: ADMIN });
  expect(credentials()).toMatchObject({ token: "borrowed" });

  hold({ borrowed: null });
  expect(credentials()).toMatchObject({ token: "refreshed" });
});

test("a sign-out ends the impersonation, and leaves nothing to resume", () => {
  announceSession(null);

  expect([credentials(), currentUser(), readNote()]).toEqual([
    undefined,
    null,
    null,
  ]);
});

test("the user who signs in is not the identity that impersonated them", () => {
  const { identity } = credentials();
  announceSession({ token: "theirs", user: OWNER });

  expect(credentials().token).toBe("theirs");
  expect(credentials().identity).not.toBe(identity);
});

test("late news of a user does not bring their session back", () => {
  announceSession(null);
  announceUser(ADMIN);

  expect(currentUser()).toBeNull();
});
