import type { Access, Endpoint, Hold } from "@ronda/contract";
import type { Localized } from "@ronda/domain";
import type { FastifyRequest } from "fastify";
import { can, lacksFeature, type Actor } from "../actor";
import type { Context } from "../context";
import { forbidden, notSignedIn, Refusal } from "../errors";
import { limitHourly } from "../rate-limit";
import { limitSender, type Sender } from "../sender";
import type { Address } from "./addresses";
import { requireScopes } from "./admit-token";
import { networkOf } from "./network";

export interface Identify {
  actor(request: FastifyRequest): Promise<Actor | null>;
  sender(request: FastifyRequest): Promise<Sender | null>;
}

interface Door {
  endpoint: Endpoint;
  address: Address;
  identify: Identify;
}

/** How long a request may take to arrive before its caller is checked again. */
const FRESH_MS = 1000;

/** Applies an endpoint's declared access and rate limit. */
export async function admit(
  ctx: Context,
  request: FastifyRequest,
  door: Door,
): Promise<void> {
  const { hourlyLimit, method, path } = door.endpoint;
  const admittedAt = ctx.now().getTime();
  const actor = await authorise(request, door);
  request.setDecorator("readmit", async () => {
    const isStale = ctx.now().getTime() - admittedAt > FRESH_MS;
    if (isStale) await authorise(request, door);
  });
  const sender = request.getDecorator<Sender | null>("sender");
  if (sender) await limitSender(ctx, sender);
  if (hourlyLimit) {
    const caller = actor?.id ?? networkOf(request.ip);
    await limitHourly(ctx, `${method} ${path} ${caller}`, hourlyLimit);
  }
}

/**
 * Call it once the body is in. A sender can hold the body back for as long as
 * they like, and must not keep the access that they had when they began.
 */
export function readmit(request: FastifyRequest): Promise<void> {
  return request.getDecorator<() => Promise<void>>("readmit")();
}

async function authorise(request: FastifyRequest, door: Door) {
  const { access } = door.endpoint;
  if (access === "anyone") return null;
  if (access === "source_key") {
    const sender = await door.identify.sender(request);
    if (!sender) throw new Refusal(401, "invalid_key", INVALID_KEY);
    request.setDecorator("sender", sender);
    return null;
  }
  const actor = await door.identify.actor(request);
  if (!actor) throw notSignedIn();
  if (!door.address.roles?.includes(actor.role)) throw forbidden();
  requireScopes(actor, door.endpoint);
  requireAccess(actor, access);
  request.setDecorator("actor", actor);
  return actor;
}

function requireAccess(actor: Actor, access: Exclude<Access, string>) {
  const { hold, impersonatorId } = actor;
  if (hold && !access.despite?.includes(hold)) {
    throw new Refusal(403, hold, HOLD_TEXTS[hold]);
  }
  if (access.permission && lacksFeature(actor, access.permission)) {
    throw new Refusal(403, "feature_off", {
      en: "This feature is not turned on for your company.",
      id: "Fitur ini belum diaktifkan untuk perusahaan Anda.",
    });
  }
  if (access.permission && !can(actor, access.permission)) throw forbidden();
  if (access.inPerson && impersonatorId) {
    throw forbidden({
      en: "This cannot be done while impersonating.",
      id: "Ini tidak dapat dilakukan saat masuk sebagai pengguna lain.",
    });
  }
}

const INVALID_KEY = {
  en: "Send a source's key as a bearer token. A key stops working when it is revoked or replaced, or when its company loses incident response.",
  id: "Kirim kunci sumber sebagai token bearer. Kunci tidak berlaku lagi setelah dicabut atau diganti, atau jika fitur tanggap insiden perusahaan dinonaktifkan.",
};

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
