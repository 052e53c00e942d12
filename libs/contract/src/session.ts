import { ROLES } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Done, Id } from "./fields";

export const ACCESS_TOKEN_SECONDS = 1800;
export const REFRESH_TOKEN_SECONDS = 604_800;

/** HttpOnly. */
export const REFRESH_COOKIE = "auth.refresh_token";

/** Holds no secret: it tells a page whether a refresh is worth trying. */
export const SIGNED_IN_COOKIE = "auth.signed_in";

export const User = z
  .object({
    _id: Id,
    role: z.enum(ROLES),
    email: z.string(),
    full_name: z.string(),
    username: z.string().nullable(),
    photo: z.string().nullable(),
    company: z.object({ _id: Id, name: z.string() }).nullable(),
    permissions: z.array(
      z.object({
        application: z.string(),
        module: z.string(),
        action: z.string(),
      }),
    ),
    impersonator: z.object({ _id: Id, full_name: z.string() }).nullable(),
    is_email_verified: z.boolean(),
    is_verified_kyc: z.boolean(),
    state: z.object({ onboard: z.object({ is_completed: z.boolean() }) }),
    stateCompany: z
      .object({
        app: z.object({
          data: z.object({ incident_response: z.boolean(), scan: z.boolean() }),
        }),
      })
      .nullable(),
  })
  .meta({ id: "User" });
export type User = z.infer<typeof User>;

const Tokens = z.object({
  access_token: z.string(),
  refresh_token: z.string(),
  expires_in: z.int(),
});

const RefreshTokenBody = z.object({ token: z.string().max(1024).optional() });

export const signIn = endpoint({
  method: "POST",
  path: "/user/auth/sign-in",
  aliases: ["/user/sign-in", "/admin/sign-in"],
  summary: "Sign in by e-mail and password",
  access: "anyone",
  body: z.object({
    email: z.string().trim().toLowerCase().max(254).pipe(z.email()),
    password: z.string().min(1).max(1024),
  }),
  response: Tokens,
});

export const refreshToken = endpoint({
  method: "POST",
  path: "/user/auth/refresh-token",
  aliases: ["/auth/refresh-token"],
  summary:
    "Trade a refresh token for new tokens. With no token in the body the cookie is used, and the new refresh token goes only into the cookie",
  access: "anyone",
  encoding: "form",
  body: RefreshTokenBody,
  response: Tokens.partial({ refresh_token: true }),
});

export const logout = endpoint({
  method: "POST",
  path: "/user/auth/logout",
  aliases: ["/user/logout", "/admin/logout"],
  summary:
    "End the session of the access token, or else of the refresh token in the body or cookie",
  access: "anyone",
  body: RefreshTokenBody,
  response: Done,
});

export const me = endpoint({
  method: "GET",
  path: "/user/auth/me",
  aliases: ["/user/me", "/admin/me"],
  summary: "The signed-in user",
  access: { roles: ROLES },
  response: User,
});
