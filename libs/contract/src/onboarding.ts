import { ASSET_TYPES } from "@ronda/domain";
import { z } from "zod";
import { Name, oneLine, Username } from "./account-fields";
import { endpoint } from "./endpoint";
import { IsAuthorised } from "./disclosure";
import { Done, Id } from "./fields";
import { ProfileAnswer, ProfileInput } from "./profile";

const joiner = { roles: ["guest", "guardian"] } as const;

export const checkUsername = endpoint({
  method: "GET",
  path: "/user/guardian/onboard/username",
  summary: "Whether the caller could take this username now",
  access: joiner,
  hourlyLimit: 300,
  query: z.object({ username: Username }),
  response: z.object({ is_available: z.boolean() }),
});

export const onboardProfile = endpoint({
  method: "POST",
  path: "/user/guardian/onboard/profile",
  summary: "Take a username, and start the profile. A taken one is a 409",
  access: joiner,
  body: ProfileInput.pick({ phone: true, city: true, bio: true })
    .partial()
    .extend({ username: Username, full_name: Name }),
  response: ProfileAnswer,
});

export const onboardExperience = endpoint({
  method: "POST",
  path: "/user/guardian/onboard/experience",
  summary: "Finish the profile, which makes a guest a guardian",
  access: joiner,
  body: ProfileInput.pick({
    experience: true,
    skills: true,
    website: true,
  }).partial({ website: true }),
  response: ProfileAnswer,
});

export const MAX_FIRST_SCOPES = 20;

export const launchFirstProgram = endpoint({
  method: "POST",
  path: "/user/company/onboard/vdp",
  summary:
    "Open a public disclosure program with a standard policy, for a company that has no program",
  access: { roles: ["company"], permission: "program:manage", inPerson: true },
  body: z.object({
    name: Name,
    scopes: z
      .array(
        z.object({
          name: oneLine(200).min(1),
          asset_type: z.enum(ASSET_TYPES),
        }),
      )
      .min(1)
      .max(MAX_FIRST_SCOPES),
    is_authorised: IsAuthorised,
  }),
  response: z.object({ bugbountyprogram: z.object({ _id: Id }) }),
});

export const finishCompanyOnboarding = endpoint({
  method: "POST",
  path: "/user/company/onboard/complete",
  summary: "Mark the caller's onboarding as done",
  access: { roles: ["company"] },
  response: Done,
});
