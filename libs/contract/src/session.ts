import { LANGUAGES, ROLES } from "@ronda/domain";
import { z } from "zod";
import {
  Email,
  GivenPassword,
  GrantRecord,
  SecondFactorCode,
} from "./account-fields";
import { endpoint, HOLDS } from "./endpoint";
import { Done, Id, Timestamp } from "./fields";

export const ACCESS_TOKEN_SECONDS = 1800;
export const REFRESH_TOKEN_SECONDS = 604_800;

/** HttpOnly. */
export const REFRESH_COOKIE = "auth.refresh_token";

/** Holds no secret: it tells a page whether a refresh is worth trying. */
export const SIGNED_IN_COOKIE = "auth.signed_in";

export const CompanyConfig = z.object({
  custom_dashboard: z
    .string()
    .describe('JSON: {"customization":{"is_custom_dashboard_logo":true}}'),
});

export const User = z
  .object({
    _id: Id,
    role: z.enum(ROLES),
    email: z.string(),
    full_name: z.string(),
    username: z.string().nullable(),
    photo: z.string().nullable(),
    language: z.enum(LANGUAGES).describe("Of the mail that they get."),
    company: z
      .object({
        _id: Id,
        name: z.string(),
        image_url: z.string().nullable(),
        config: CompanyConfig,
      })
      .nullable(),
    permissions: z.array(GrantRecord),
    impersonator: z
      .object({ _id: Id, full_name: z.string(), until: Timestamp })
      .nullable(),
    hold: z
      .enum(HOLDS)
      .nullable()
      .describe("Until it is done, other calls answer 403 with it as code."),
    has_password: z.boolean(),
    has_two_factor: z.boolean(),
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

export const Tokens = z.object({
  access_token: z.string(),
  refresh_token: z.string(),
  expires_in: z.int(),
});

const RefreshTokenBody = z.object({ token: z.string().max(1024).optional() });

export const signIn = endpoint({
  method: "POST",
  path: "/user/auth/sign-in",
  aliases: ["/user/sign-in", "/admin/sign-in"],
  summary:
    "Sign in by e-mail and password. With two-factor on, a 401 second_factor_required asks for the same again with code",
  access: "anyone",
  body: z.object({
    email: Email,
    password: GivenPassword,
    code: SecondFactorCode.optional(),
  }),
  response: Tokens,
});

export const signInByGoogle = endpoint({
  method: "POST",
  path: "/user/auth/sign-in-by-google",
  summary:
    "Sign in, or join as a guest, with Google's identity token. Asks for code as sign-in does",
  access: "anyone",
  hourlyLimit: 100,
  body: z.object({
    token: z.string().min(1).max(8192),
    nonce: z
      .string()
      .max(200)
      .optional()
      .describe("The one sent to Google, if any."),
    code: SecondFactorCode.optional(),
    referral: z.string().max(100).optional(),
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
  access: { roles: ROLES, despite: HOLDS },
  response: User,
});
