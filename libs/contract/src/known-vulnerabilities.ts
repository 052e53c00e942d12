import {
  ADMIN_ROLES,
  VULNERABILITY_SEVERITIES,
  VULNERABILITY_STATUSES,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, IdParams, Timestamp } from "./fields";

export const KnownVulnerability = z.object({
  _id: Id,
  title: z.string(),
  severity: z.enum(VULNERABILITY_SEVERITIES),
  status: z.enum(VULNERABILITY_STATUSES),
  asset: z.string().nullable(),
  location: z.string().nullable(),
  project: z.object({ _id: Id, name: z.string() }),
  opened_at: Timestamp,
  shared_cves: z.array(z.string()),
  is_same_weakness: z.boolean(),
  is_same_location: z.boolean(),
  is_similar_title: z.boolean(),
});
export type KnownVulnerability = z.infer<typeof KnownVulnerability>;

export const knownVulnerabilities = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/report/known/:id",
  summary:
    "Vulnerabilities that scans had found before a finding, and that it may repeat, likeliest first. Empty unless the caller may reject it and has scan:read",
  access: { roles: ["company", ...ADMIN_ROLES], permission: "finding:read" },
  params: IdParams,
  response: z.object({ vulnerability: z.array(KnownVulnerability) }),
});
