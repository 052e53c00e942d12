import { clientOf, ok } from "./client";
import { PASSWORD } from "./world";

export const tryToken = (owner, scopes, fields = {}) =>
  owner.post("/user/token/create", {
    name: "Pipeline",
    scopes,
    expires_in_days: 30,
    current_password: PASSWORD,
    ...fields,
  });

export const tokensOf = (owner) => ok(owner.get("/user/token/list"));

/** A client that calls with a new token of the owner's. */
export async function tokenOf(world, owner, scopes, fields?) {
  const { token, secret } = await ok(tryToken(owner, scopes, fields));
  const client = clientOf(world.app, owner.actor, () => secret);
  return { ...client, _id: token._id, secret };
}
