import { ROLES, TOKEN_LIMITS, TOKEN_SCOPE_NAMES } from "@ronda/domain";
import { z } from "zod";
import { CurrentPassword } from "./account-fields";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, plainText, saying, Timestamp } from "./fields";
import { listQuery, PageFacts } from "./list";
import { Named } from "./money-fields";

const Scopes = z.array(z.enum(TOKEN_SCOPE_NAMES));

export const ApiToken = z.object({
  _id: Id,
  name: z.string(),
  hint: z.string().describe("The secret's last characters."),
  scopes: Scopes,
  owner: Named,
  is_expired: z.boolean(),
  created_at: Timestamp,
  expires_at: Timestamp,
  last_used_at: Timestamp.nullable().describe("To within five minutes."),
});
export type ApiToken = z.infer<typeof ApiToken>;

export const listOwnTokens = endpoint({
  method: "GET",
  path: "/user/token/list",
  summary: "The caller's API tokens, and the scopes that they can give one",
  access: { roles: ROLES },
  response: z.object({ token: z.array(ApiToken), scopes: Scopes }),
});

export const createToken = endpoint({
  method: "POST",
  path: "/user/token/create",
  summary: "Make an API token",
  access: { roles: ROLES, inPerson: true },
  hourlyLimit: 30,
  body: z.object({
    current_password: CurrentPassword,
    name: plainText(TOKEN_LIMITS.name).min(1),
    scopes: Scopes.max(TOKEN_SCOPE_NAMES.length).refine(
      (scopes) => scopes.length > 0,
      saying({
        en: "Choose at least one scope.",
        id: "Pilih setidaknya satu cakupan.",
      }),
    ),
    expires_in_days: z.int().min(1).max(TOKEN_LIMITS.days),
  }),
  response: z.object({
    token: ApiToken,
    secret: z.string().describe("Shown only this once."),
  }),
});

export const revokeOwnToken = endpoint({
  method: "POST",
  path: "/user/token/revoke/:id",
  summary: "Revoke one of the caller's API tokens",
  access: { roles: ROLES, inPerson: true },
  params: IdParams,
  response: Done,
});

const keepers = {
  roles: ["company"],
  permission: "sysconfig:security",
} as const;

export const listMemberTokens = endpoint({
  method: "GET",
  path: "/user/company/token/list",
  summary:
    "The unexpired API tokens of a company's members, searched by name or owner",
  access: keepers,
  query: listQuery({
    filters: {},
    sorts: ["created_at", "expires_at"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({ token: z.array(ApiToken) }),
});

export const revokeMemberToken = endpoint({
  method: "POST",
  path: "/user/company/token/revoke/:id",
  summary: "Revoke a member's API token. They are told by mail",
  access: { ...keepers, inPerson: true },
  params: IdParams,
  response: Done,
});
