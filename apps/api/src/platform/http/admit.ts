import type { Access, Endpoint, Hold } from "@ronda/contract";
import type { Localized } from "@ronda/domain";
import type { FastifyRequest } from "fastify";
import { can, type Actor } from "../actor";
import type { Context } from "../context";
import { forbidden, notSignedIn, Refusal } from "../errors";
import { limitHourly } from "../rate-limit";
import type { Address } from "./addresses";

export type Identify = (request: FastifyRequest) => Promise<Actor | null>;

interface Door {
  endpoint: Endpoint;
  address: Address;
  identify: Identify;
}

/** Applies an endpoint's declared access and rate limit. */
export async function admit(
  ctx: Context,
  request: FastifyRequest,
  { endpoint, address, identify }: Door,
): Promise<void> {
  const { access, hourlyLimit, method, path } = endpoint;
  let caller = request.ip;
  if (access !== "anyone") {
    const actor = await identify(request);
    if (!actor) throw notSignedIn();
    if (!address.roles?.includes(actor.role)) throw forbidden();
    requireAccess(actor, access);
    request.setDecorator("actor", actor);
    caller = actor.id;
  }
  if (hourlyLimit) {
    await limitHourly(ctx, `${method} ${path} ${caller}`, hourlyLimit);
  }
}

function requireAccess(actor: Actor, access: Exclude<Access, "anyone">) {
  const { hold, tokenScopes, impersonatorId } = actor;
  if (hold && !access.despite?.includes(hold)) {
    throw new Refusal(403, hold, HOLD_TEXTS[hold]);
  }
  // A token reaches only what a scope can name.
  const isPermitted = access.permission
    ? can(actor, access.permission)
    : !tokenScopes;
  if (!isPermitted) throw forbidden();
  if (access.inPerson && impersonatorId) {
    throw forbidden({
      en: "This cannot be done while impersonating.",
      id: "Ini tidak dapat dilakukan saat masuk sebagai pengguna lain.",
    });
  }
}

const HOLD_TEXTS: Record<Hold, Localized> = {
  verify_email: {
    en: "Verify your e-mail address first.",
    id: "Verifikasi alamat email Anda terlebih dahulu.",
  },
  set_up_two_factor: {
    en: "Set up two-factor first. It is required of your account.",
    id: "Aktifkan verifikasi dua langkah terlebih dahulu. Akun Anda wajib memakainya.",
  },
};
