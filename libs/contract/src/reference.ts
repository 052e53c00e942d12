import { ROLES, SEVERITIES } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { CvssString, REQUIRED, saying } from "./fields";
import { Site } from "./site";

export const health = endpoint({
  method: "GET",
  path: "/health",
  summary: "Answers once the server and its database are ready",
  access: "anyone",
  response: z.object({ status: z.literal("ok") }),
});

export const liveness = endpoint({
  method: "GET",
  path: "/health/live",
  summary: "Answers for as long as the process does",
  access: "anyone",
  response: health.response,
});

export const readiness = endpoint({
  method: "GET",
  path: "/health/ready",
  summary:
    "Answers 503 while the database or storage is away, or the process is stopping",
  access: "anyone",
  response: health.response,
});

export const config = endpoint({
  method: "GET",
  path: "/config",
  summary: "What a page needs to know of this installation",
  access: "anyone",
  response: z.object({
    max_evidence_bytes: z.int(),
    google_client_id: z.string().nullable(),
    support_email: z.string().nullable(),
    is_company_sign_up_open: z.boolean(),
    is_guardian_sign_up_open: z.boolean(),
    referral_points: z.number(),
    portal_urls: z
      .object({ company: z.string(), guardian: z.string() })
      .nullable()
      .describe("Null where one host serves every portal"),
    site: Site,
    demo: z
      .object({
        password: z.string(),
        accounts: z.array(
          z.object({
            email: z.string(),
            role: z.enum(ROLES),
            full_name: z.string(),
            company_name: z.string().nullable(),
          }),
        ),
      })
      .nullable()
      .describe("Null except in the demo."),
  }),
});

export const scoreVector = endpoint({
  method: "POST",
  path: "/reference/public/cvss",
  summary: "The base score of a CVSS 3.0, 3.1 or 4.0 vector",
  access: "anyone",
  body: z.object({ vector: CvssString.refine(Boolean, saying(REQUIRED)) }),
  response: z.object({
    score: z.number().nullable(),
    severity: z.enum(SEVERITIES),
  }),
});
