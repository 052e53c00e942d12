import { ROLES } from "@ronda/domain";
import { z } from "zod";
import {
  CurrentPassword,
  Email,
  LinkToken,
  NewPassword,
  SecondFactorCode,
} from "./account-fields";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, Timestamp } from "./fields";

const self = { roles: ROLES, inPerson: true } as const;
const enrolling = { ...self, despite: ["set_up_two_factor"] } as const;

export const forgotPassword = endpoint({
  method: "POST",
  path: "/user/auth/forgot-password",
  summary: "Mail a reset link, if the address has an account",
  access: "anyone",
  hourlyLimit: 30,
  body: z.object({ email: Email }),
  response: Done,
});

export const resetPassword = endpoint({
  method: "POST",
  path: "/user/auth/reset-password",
  aliases: ["/user/reset-password", "/admin/reset-password"],
  summary:
    "Set a password by a mailed link, and end every other session. It does not sign in",
  access: "anyone",
  hourlyLimit: 100,
  body: z.object({ token: LinkToken, password: NewPassword }),
  response: Done,
});

export const changePassword = endpoint({
  method: "POST",
  path: "/user/auth/change-password",
  aliases: ["/user/change-password", "/admin/change-password"],
  summary: "Change the password or set a first one, and end other sessions",
  access: self,
  hourlyLimit: 30,
  body: z.object({ current_password: CurrentPassword, password: NewPassword }),
  response: Done,
});

export const changeEmail = endpoint({
  method: "POST",
  path: "/user/auth/change-email",
  summary: "Mail a link to a new address, which applies once it is used",
  access: self,
  hourlyLimit: 10,
  body: z.object({ current_password: CurrentPassword, email: Email }),
  response: Done,
});

export const securityStatus = endpoint({
  method: "GET",
  path: "/user/security/detail",
  summary: "How the caller's account is protected, and where it is signed in",
  access: { roles: ROLES },
  response: z.object({
    pending_email: z.string().nullable(),
    is_google_linked: z.boolean(),
    two_factor: z.object({
      enabled_at: Timestamp.nullable(),
      is_required: z.boolean(),
      recovery_codes_left: z.int(),
    }),
    device: z
      .array(
        z.object({
          _id: Id,
          browser: z.string().nullable(),
          system: z.string().nullable(),
          is_mobile: z.boolean(),
          ip: z.string().nullable(),
          is_current: z.boolean(),
          signed_in_at: Timestamp,
          last_seen_at: Timestamp.describe("To within half an hour."),
        }),
      )
      .describe("The 100 that were seen last."),
  }),
});

export const endDevice = endpoint({
  method: "POST",
  path: "/user/security/device/end/:id",
  summary: "End one of the caller's sessions",
  access: self,
  params: IdParams,
  response: Done,
});

export const endOtherDevices = endpoint({
  method: "POST",
  path: "/user/security/device/end-others",
  summary: "End all the caller's sessions but this one",
  access: self,
  response: Done,
});

export const beginTwoFactor = endpoint({
  method: "POST",
  path: "/user/security/two-factor/begin",
  summary: "A new secret for an authenticator app. Not yet in force",
  access: enrolling,
  body: z.object({ current_password: CurrentPassword }),
  response: z.object({
    secret: z.string().describe("Base 32."),
    uri: z.string().describe("For a QR code."),
  }),
});

const RecoveryCodes = z.object({
  recovery_codes: z.array(z.string()).describe("Shown only this once."),
});

export const enableTwoFactor = endpoint({
  method: "POST",
  path: "/user/security/two-factor/enable",
  summary:
    "Put the secret in force with a code from it, and end other sessions",
  access: enrolling,
  hourlyLimit: 20,
  body: z.object({ code: SecondFactorCode }),
  response: RecoveryCodes,
});

const BothFactors = z.object({
  current_password: CurrentPassword,
  code: SecondFactorCode,
});

export const disableTwoFactor = endpoint({
  method: "POST",
  path: "/user/security/two-factor/disable",
  summary: "Turn two-factor off, unless it is required",
  access: self,
  body: BothFactors,
  response: Done,
});

export const renewRecoveryCodes = endpoint({
  method: "POST",
  path: "/user/security/two-factor/recovery-codes",
  summary: "Replace the recovery codes",
  access: self,
  body: BothFactors,
  response: RecoveryCodes,
});
