import { scopesToCall, type Endpoint } from "@ronda/contract";
import type { Actor } from "../actor";
import { Refusal } from "../errors";

/** Refuses an API token whose scopes do not open the call. */
export function requireScopes({ role, tokenScopes }: Actor, call: Endpoint) {
  if (!tokenScopes) return;
  const ways = scopesToCall(call, role);
  if (!ways.length) {
    throw new Refusal(403, "not_for_tokens", {
      en: "An API token cannot make this call. Sign in instead.",
      id: "Token API tidak dapat melakukan panggilan ini. Silakan masuk ke akun Anda.",
    });
  }
  if (ways.some((way) => way.every((one) => tokenScopes.includes(one)))) return;
  const needed = ways.map((way) => way.join(" + "));
  throw new Refusal(403, "missing_scope", {
    en: `This call needs a token with ${needed.join(", or ")}.`,
    id: `Panggilan ini memerlukan token dengan ${needed.join(", atau ")}.`,
  });
}
