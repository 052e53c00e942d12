import { Email, Name } from "@ronda/contract";
import { createRemoteJWKSet, errors, jwtVerify } from "jose";
import { z } from "zod";
import type { Context } from "../../platform/context";
import { notFound, Refusal } from "../../platform/errors";
import { isFirstUse } from "../../platform/rate-limit";

const ISSUERS = ["https://accounts.google.com", "accounts.google.com"];

const Claims = z.object({
  sub: z.string().regex(/^[\x21-\x7e]{1,255}$/),
  email: Email,
  email_verified: z.literal(true),
  name: Name.optional().catch(undefined),
  exp: z.number(),
  hd: z.string().optional(),
  nonce: z.string().optional(),
});

export type GoogleIdentity = z.output<typeof Claims>;

/** Each keeps its keys, and fetches again when a token names a new one. */
const keySets = new Map<string, ReturnType<typeof createRemoteJWKSet>>();

export async function verifyGoogleToken(
  ctx: Context,
  { token, nonce }: { token: string; nonce?: string },
): Promise<GoogleIdentity> {
  const { googleClientId: audience, googleKeysUrl: url } = ctx.config;
  if (!audience) throw notFound();
  const keys = keySets.get(url) ?? createRemoteJWKSet(new URL(url));
  keySets.set(url, keys);

  const { payload } = await jwtVerify(token, keys, {
    algorithms: ["RS256"],
    issuer: ISSUERS,
    audience,
    currentDate: ctx.now(),
  }).catch((error: unknown) => {
    throw isTokensFault(error) ? refused() : unreachable();
  });
  const { data } = Claims.safeParse(payload);
  if (!data || (nonce && data.nonce !== nonce)) throw refused();
  return data;
}

/** Inside the transaction that signs in, so that a leaked token is no use after. */
export async function spendGoogleToken(
  ctx: Context,
  token: string,
  { exp }: GoogleIdentity,
): Promise<void> {
  // Without the signature, which base 64 can spell in more than one way.
  const signed = token.slice(0, token.lastIndexOf("."));
  if (!(await isFirstUse(ctx, signed, new Date(exp * 1000)))) throw refused();
}

/** Elsewhere, Google only knows that the person once held the address. */
export function hostsAddress({ email, hd }: GoogleIdentity): boolean {
  return email.endsWith("@gmail.com") || !!hd;
}

const KEY_SET_FAULTS: string[] = [
  errors.JOSEError.code,
  errors.JWKSTimeout.code,
  errors.JWKSInvalid.code,
];

function isTokensFault(error: unknown): boolean {
  return (
    error instanceof errors.JOSEError && !KEY_SET_FAULTS.includes(error.code)
  );
}

const refused = () =>
  new Refusal(401, "google_refused", {
    en: "Google did not confirm who you are, or your address there is unverified. Try again.",
    id: "Google tidak mengonfirmasi identitas Anda, atau alamat Anda di sana belum terverifikasi. Silakan coba lagi.",
  });

const unreachable = () =>
  new Refusal(503, "google_unreachable", {
    en: "Google cannot be reached now. Try again later, or use your password.",
    id: "Google sedang tidak dapat dihubungi. Coba lagi nanti, atau gunakan kata sandi Anda.",
  });
