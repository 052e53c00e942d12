import { z } from "zod";
import { LinkToken } from "./account-fields";
import { endpoint } from "./endpoint";
import { Done } from "./fields";

export const LINK_KINDS = [
  "verification",
  "email_change",
  "reset",
  "invitation",
] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

/** Using a link that is not `valid` is a 409 whose code is `link_` + this. */
export const LINK_STATES = ["valid", "expired", "used", "taken"] as const;
export type LinkState = (typeof LINK_STATES)[number];

export const Link = z.object({
  kind: z.enum(LINK_KINDS),
  state: z
    .enum(LINK_STATES)
    .describe("taken: the address already has another account."),
  email: z.string(),
  can_renew: z.boolean(),
  invitation: z
    .object({
      company_name: z.string().nullable().describe("Null for the staff."),
      role_name: z.string(),
      invited_by: z.string().nullable(),
    })
    .nullable(),
});
export type Link = z.infer<typeof Link>;

export const checkLink = endpoint({
  method: "POST",
  path: "/user/auth/link/check",
  summary:
    "What a mailed link is for, without using it. An unknown or withdrawn one is a 404",
  access: "anyone",
  hourlyLimit: 300,
  body: z.object({ token: LinkToken }),
  response: z.object({ link: Link }),
});

export const renewLink = endpoint({
  method: "POST",
  path: "/user/auth/link/renew",
  summary: "Mail a new link to the address that the old one went to",
  access: "anyone",
  hourlyLimit: 30,
  body: z.object({ token: LinkToken }),
  response: Done,
});
