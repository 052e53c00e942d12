import { AUDIT_CATEGORIES, STAFF_ROLES } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, Timestamp } from "./fields";
import { BooleanFilter, listQuery, PageFacts, TimeFilter } from "./list";

const Named = z.object({ _id: Id, name: z.string() });

export const AuditEntry = z.object({
  _id: Id,
  action: z.string().describe("For programs: user.role_changed."),
  category: z.enum(AUDIT_CATEGORIES),
  title: z.string().describe("The action in the caller's language."),
  actor: Named.nullable().describe("Null for the system or the ronda command."),
  impersonator: Named.nullable(),
  company: Named.nullable(),
  subject: Named.extend({ link: z.string().nullable() }).nullable(),
  facts: z.array(z.object({ label: z.string(), value: z.string() })),
  created_at: Timestamp,
});
export type AuditEntry = z.infer<typeof AuditEntry>;

export const listAudit = endpoint({
  method: "GET",
  path: "/audit/:role/entry/list",
  summary: "The audit log: all of it for staff, its own events for a company",
  access: { roles: ["company", ...STAFF_ROLES], permission: "audit:read" },
  query: listQuery({
    filters: {
      category: z.enum(AUDIT_CATEGORIES),
      action: z.string().regex(/^[a-z_.]{1,60}$/),
      company: Id,
      person: Id.describe("Its actor, impersonator or subject."),
      is_impersonated: BooleanFilter,
      created_from: TimeFilter,
      created_to: TimeFilter,
    },
    sorts: ["created_at"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({ entry: z.array(AuditEntry) }),
});
