import { ADMIN_ROLES } from "@ronda/domain";
import { z } from "zod";
import { Reason } from "./account-fields";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, plainText, Timestamp } from "./fields";
import { SCAN_MANAGERS, SCAN_READERS } from "./scan-access";

const ProofMethod = z.enum(["dns", "file"]);
export type ProofMethod = z.infer<typeof ProofMethod>;

export const ClaimedDomain = z.object({
  _id: Id,
  name: z.string().describe("In lower-case ASCII."),
  unicode_name: z.string(),
  status: z.enum(["pending", "proved", "lapsed"]),
  method: ProofMethod.nullable().describe("Only `dns` covers subdomains."),
  token: z.string().describe("The whole of the TXT record, or of the file."),
  record_name: z.string(),
  file_url: z.string(),
  confirmed_at: Timestamp.nullable().describe("When the proof was last seen."),
  created_at: Timestamp,
  allowed_actions: z.array(z.enum(["check", "remove"])),
});
export type ClaimedDomain = z.infer<typeof ClaimedDomain>;

export const ProofCheck = z.object({
  method: ProofMethod,
  outcome: z
    .enum(["found", "absent", "unknown"])
    .describe("`unknown` if it could not be asked."),
  message: z.string(),
});
export type ProofCheck = z.infer<typeof ProofCheck>;

const Decision = z.object({
  by: z.string().describe("The admin's name."),
  at: Timestamp,
  reason: z.string(),
});

export const ApprovedRange = z.object({
  _id: Id,
  range: z.string(),
  approval: Decision,
  revocation: Decision.nullable(),
  allowed_actions: z.array(z.enum(["revoke"])),
});
export type ApprovedRange = z.infer<typeof ApprovedRange>;

export const Ownership = z.object({
  domains: z.array(ClaimedDomain),
  ranges: z.array(ApprovedRange),
  allowed_actions: z.array(z.enum(["add_domain", "approve_range"])),
});
export type Ownership = z.infer<typeof Ownership>;

export const DomainInput = z.object({
  name: plainText(2000).min(1).describe("A domain, or a URL on it."),
});

export const RangeInput = z.object({
  range: plainText(60).min(1).describe("An IP address, or a CIDR block."),
  reason: Reason,
});

export const RevocationInput = z.object({ reason: Reason });

const OneDomain = z.object({ domain: ClaimedDomain });
const approvers = { roles: ADMIN_ROLES, permission: "scan:manage" } as const;

export const listOwnership = endpoint({
  method: "GET",
  path: "/scan/:role/ownership/list",
  summary: "A company's domains and approved address ranges",
  access: SCAN_READERS,
  query: z
    .object({ company: Id.optional().describe("Staff must give it.") })
    .prefault({}),
  response: Ownership,
});

export const addDomain = endpoint({
  method: "POST",
  path: "/scan/company/domain/create",
  summary: "Add a domain, and get the token that proves it",
  access: SCAN_MANAGERS,
  body: DomainInput,
  response: OneDomain,
});

export const checkDomain = endpoint({
  method: "POST",
  path: "/scan/company/domain/check/:id",
  summary: "Look for a domain's proof now",
  access: SCAN_MANAGERS,
  params: IdParams,
  response: OneDomain.extend({ checks: z.array(ProofCheck) }),
  hourlyLimit: 60,
});

export const removeDomain = endpoint({
  method: "DELETE",
  path: "/scan/company/domain/delete/:id",
  summary: "Remove a domain. What its scans found stays",
  access: SCAN_MANAGERS,
  params: IdParams,
  response: Done,
});

export const approveRange = endpoint({
  method: "POST",
  path: "/scan/internal/company/approve-range/:id",
  summary: "Let a company scan an address range",
  access: approvers,
  params: IdParams,
  body: RangeInput,
  response: z.object({ _id: Id }),
});

export const revokeRange = endpoint({
  method: "POST",
  path: "/scan/internal/range/revoke/:id",
  summary: "Withdraw a range's approval. Its record stays",
  access: approvers,
  params: IdParams,
  body: RevocationInput,
  response: Done,
});
