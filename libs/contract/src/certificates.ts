import {
  ADMIN_ROLES,
  CERTIFICATE_MONTHS,
  CERTIFICATE_STATUSES,
  PROGRAM_TYPES,
  TEST_KINDS,
} from "@ronda/domain";
import { z } from "zod";
import { oneLine, Reason } from "./account-fields";
import { endpoint } from "./endpoint";
import { Id, IdParams, Timestamp } from "./fields";
import { listQuery, PageFacts } from "./list";
import { Named } from "./money-fields";

const READERS = {
  roles: ["company", ...ADMIN_ROLES],
  permission: "finding:read",
} as const;
const ISSUERS = { roles: ADMIN_ROLES, permission: "program:manage" } as const;

/** All that the public is told. */
export const Verification = z.object({
  number: z.string(),
  status: z.enum(CERTIFICATE_STATUSES),
  holder: z.string().describe("The company's name, as it was at issue."),
  kind: z.enum(TEST_KINDS),
  issuer: z.string(),
  tested_from: Timestamp,
  tested_to: Timestamp,
  issued_at: Timestamp,
  valid_until: z.iso.date().describe("Its last day, in Jakarta."),
  revoked_at: Timestamp.nullable(),
});
export type Verification = z.infer<typeof Verification>;

export const Certificate = Verification.extend({
  _id: Id,
  name: z.string(),
  program: Named.extend({ type: z.enum(PROGRAM_TYPES) }),
  verification_url: z.string(),
  revoke_reason: z.string().nullable(),
  allowed_actions: z.array(z.enum(["revoke"])),
});
export type Certificate = z.infer<typeof Certificate>;

export const CertificateDocument = Certificate.extend({
  reference: z.string().describe("The engagement's."),
  methodology: z.string(),
  targets: z.array(z.string()),
});
export type CertificateDocument = z.infer<typeof CertificateDocument>;

export const listCertificates = endpoint({
  method: "GET",
  path: "/certificate/:role/list",
  summary: "Certificates, searched by number, name, holder or engagement",
  access: READERS,
  query: listQuery({
    filters: {
      type: z.literal("pentest"),
      program: Id,
      status: z.enum(CERTIFICATE_STATUSES),
      kind: z.enum(TEST_KINDS),
    },
    sorts: ["number", "holder", "issued_at", "valid_until"],
    defaultSort: "-number",
  }),
  response: PageFacts.extend({ certificate: z.array(Certificate) }),
});

export const certificateDocument = endpoint({
  method: "GET",
  path: "/certificate/:role/document/:id",
  summary:
    "What a certificate's PDF is made from. Each reading is audited as a download",
  access: READERS,
  params: IdParams,
  response: z.object({ certificate: CertificateDocument }),
});

export const certificateWarnings = endpoint({
  method: "GET",
  path: "/certificate/internal/warnings/:id",
  summary: "What to know before issuing a certificate for this engagement",
  access: ISSUERS,
  params: IdParams,
  response: z.object({
    unfixed: z
      .object({ critical: z.int(), high: z.int() })
      .describe("Accepted risks and undecided findings are unfixed."),
    valid: z.array(z.string()).describe("Its valid certificates' numbers."),
  }),
});

export const issueCertificate = endpoint({
  method: "POST",
  path: "/certificate/internal/create",
  summary: "Issue a numbered certificate for a completed engagement",
  access: ISSUERS,
  idempotent: true,
  body: z.object({
    program: Id,
    name: oneLine(200).min(1),
    valid_months: z
      .int()
      .min(1)
      .max(CERTIFICATE_MONTHS.most)
      .default(CERTIFICATE_MONTHS.usual),
    acknowledged_unfixed: z
      .int()
      .min(0)
      .default(0)
      .describe(
        "How many critical and high findings are unfixed. While there are some, any other number is a 409 unfixed_findings.",
      ),
  }),
  response: z.object({ certificate: Certificate }),
});

export const revokeCertificate = endpoint({
  method: "POST",
  path: "/certificate/internal/revoke/:id",
  summary: "Revoke a certificate, for good",
  access: ISSUERS,
  params: IdParams,
  body: z.object({
    reason: Reason.describe("The company reads it, and the public does not."),
  }),
  response: z.object({ certificate: Certificate }),
});

export const verifyCertificate = endpoint({
  method: "GET",
  path: "/certificate/public/verify/:id",
  summary: "Whether a certificate is valid. It takes the id, never the number",
  access: "anyone",
  params: IdParams,
  hourlyLimit: 120,
  response: z.object({ certificate: Verification }),
});
