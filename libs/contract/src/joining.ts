import { ROLES } from "@ronda/domain";
import { z } from "zod";
import { Email, LinkToken, Name, NewPassword } from "./account-fields";
import { endpoint } from "./endpoint";
import { Done } from "./fields";
import { Tokens } from "./session";

const Newcomer = z.object({
  full_name: Name,
  email: Email,
  password: NewPassword,
});

export const registerCompany = endpoint({
  method: "POST",
  path: "/user/auth/register/company",
  summary:
    "Register a company, and sign in as its unverified owner. The answer is the same if the address has an account",
  access: "anyone",
  hourlyLimit: 30,
  body: Newcomer.extend({ company_name: Name }),
  response: Tokens,
});

export const registerGuardian = endpoint({
  method: "POST",
  path: "/user/auth/register/guardian",
  summary:
    "Join, and sign in as an unverified guest. The answer is the same if the address has an account",
  access: "anyone",
  hourlyLimit: 30,
  body: Newcomer.extend({
    referral: z
      .string()
      .max(100)
      .optional()
      .describe("The id in a referral link. An unknown one is ignored."),
  }),
  response: Tokens,
});

export const resendVerification = endpoint({
  method: "POST",
  path: "/user/auth/resend-verification",
  summary: "Mail the caller a new link that verifies their address",
  access: { roles: ROLES, despite: ["verify_email"] },
  hourlyLimit: 5,
  response: Done,
});

export const confirmEmail = endpoint({
  method: "POST",
  path: "/user/auth/confirmation",
  aliases: ["/user/confirmation", "/admin/confirmation"],
  summary:
    "Use a link that verifies or changes an address. It takes the account's session or, with a 401 password_required, its password",
  access: "anyone",
  hourlyLimit: 100,
  body: z.object({
    token: LinkToken,
    password: z.string().max(1024).optional(),
  }),
  response: Tokens.partial().describe(
    "A new session, if verified by password.",
  ),
});

export const acceptWelcome = endpoint({
  method: "POST",
  path: "/user/auth/welcome",
  summary: "Accept an invitation to a company or the staff, and sign in",
  access: "anyone",
  hourlyLimit: 100,
  body: z.object({ token: LinkToken, full_name: Name, password: NewPassword }),
  response: Tokens,
});

export const referrerOf = endpoint({
  method: "GET",
  path: "/user/public/referral/detail/:id",
  summary: "Whose referral link this is",
  access: "anyone",
  hourlyLimit: 100,
  params: z.object({
    id: z
      .string()
      .toLowerCase()
      .regex(/^[\w-]{1,40}$/),
  }),
  response: z.object({ username: z.string() }),
});
