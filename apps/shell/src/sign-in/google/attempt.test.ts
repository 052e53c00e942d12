import { beginAttempt, forgetAttempt, readAnswer } from "./attempt";

const from = { pathname: "/public/referral/ayu", search: "?redirect=%2Fdg" };

function begin() {
  const url = new URL(beginAttempt("client-1", { from, referral: "ayu" }));
  return Object.fromEntries(url.searchParams);
}

test("Google is asked for an identity token, with fresh secrets each time", () => {
  const [first, second] = [begin(), begin()];
  expect(first).toMatchObject({
    client_id: "client-1",
    redirect_uri: `${location.origin}/login-redirect`,
    response_type: "id_token",
    scope: "openid profile email",
  });
  const secrets = [first.state, first.nonce, second.state, second.nonce];
  expect(new Set(secrets).size).toBe(4);
});

test("the token comes back with its nonce and referral, once", () => {
  const { state, nonce } = begin();
  const fragment = `#state=${state}&id_token=a.b.c`;
  expect(readAnswer(fragment)).toEqual({
    from,
    identity: { token: "a.b.c", nonce, referral: "ayu" },
  });

  forgetAttempt();
  expect(readAnswer(fragment)).toMatchObject({ problem: "unasked" });
});

test.each([
  ["#state=STATE&error=access_denied", "cancelled"],
  ["#state=STATE&error=server_error", "refused"],
  ["#state=STATE", "refused"],
  ["#state=another&id_token=a.b.c", "unasked"],
  ["#id_token=a.b.c", "unasked"],
  ["", "unasked"],
])("%j is %s", (fragment, problem) => {
  const { state = "" } = begin();
  const answer = readAnswer(fragment.replace("STATE", state));
  expect(answer).toEqual({ from: expect.anything(), problem });
});
