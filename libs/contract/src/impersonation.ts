import { ADMIN_ROLES } from "@ronda/domain";
import { z } from "zod";
import { Reason } from "./account-fields";
import { endpoint } from "./endpoint";
import { Done, Id, Timestamp } from "./fields";
import { listQuery, PageFacts } from "./list";

export const IMPERSONATION_SECONDS = 1800;

const admins = { roles: ADMIN_ROLES };

const Impersonation = z.object({
  access_token: z
    .string()
    .describe("Acts as the user. It cannot be refreshed."),
  until: Timestamp,
});

export const companiesToImpersonate = endpoint({
  method: "GET",
  path: "/companies/impersonate",
  summary: "The companies whose users can be impersonated",
  access: admins,
  query: listQuery({ filters: {}, sorts: ["name"], defaultSort: "name" }),
  response: PageFacts.extend({
    rows: z.array(
      z.object({ _id: Id, name: z.string(), image_url: z.string().nullable() }),
    ),
  }),
});

export const impersonate = endpoint({
  method: "POST",
  path: "/users/impersonate",
  summary:
    "Act as a company's user for at most 30 minutes. It ends one that this session began earlier",
  access: admins,
  body: z.object({ user_id: Id, reason: Reason }),
  response: Impersonation,
});

export const resumeImpersonation = endpoint({
  method: "POST",
  path: "/users/impersonate/resume",
  summary: "The impersonation that this staff session has running, if any",
  access: admins,
  response: z.object({ impersonation: Impersonation.nullable() }),
});

export const stopImpersonating = endpoint({
  method: "POST",
  path: "/users/impersonate/stop",
  summary: "End the impersonation that this staff session has running",
  access: admins,
  response: Done,
});
