import { ADMIN_ROLES, MEMBER_STATUSES, SKILLS } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, Timestamp } from "./fields";
import { BooleanFilter, listQuery, PageFacts } from "./list";
import { PROGRAM_MANAGERS } from "./program-editing";

export const MAX_INVITATIONS_AT_ONCE = 50;

export const Candidate = z.object({
  _id: Id,
  username: z.string().nullable(),
  photo: z.string().nullable(),
  points: z.number(),
  rank: z.string().nullable(),
  skills: z.array(z.enum(SKILLS)),
  is_verified_kyc: z.boolean(),
  membership: z.enum(MEMBER_STATUSES).nullable(),
});
export type Candidate = z.infer<typeof Candidate>;

export const ProgramMember = Candidate.extend({
  full_name: z.string().describe("Their username, until they accept."),
  membership: z.enum(MEMBER_STATUSES),
  invited_at: Timestamp,
  confidentiality: z
    .object({
      accepted_at: Timestamp,
      version: z.int(),
      is_current: z.boolean().describe("The wording has not changed since."),
    })
    .nullable()
    .describe("Their latest acceptance."),
});
export type ProgramMember = z.infer<typeof ProgramMember>;

export const listProgramMembers = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/:id/member/list",
  summary: "The guardians who were invited to a program",
  access: { roles: ["company", ...ADMIN_ROLES], permission: "program:read" },
  params: IdParams,
  query: listQuery({
    filters: { membership: z.enum(MEMBER_STATUSES) },
    sorts: ["invited_at", "username", "points"],
    defaultSort: "-invited_at",
  }),
  response: PageFacts.extend({ member: z.array(ProgramMember) }),
});

export const listCandidates = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/:id/candidate/list",
  summary: "Guardians to invite, by username, least points and skill",
  access: PROGRAM_MANAGERS,
  params: IdParams,
  query: listQuery({
    filters: {
      min_points: z
        .string()
        .regex(/^\d{1,9}$/)
        .transform(Number),
      skill: z.enum(SKILLS),
      is_verified_kyc: BooleanFilter,
    },
    sorts: ["points", "username"],
    defaultSort: "-points",
  }),
  response: PageFacts.extend({
    guardian: z.array(Candidate),
    rank: z.array(z.object({ name: z.string(), min_point: z.number() })),
  }),
});

export const inviteGuardians = endpoint({
  method: "POST",
  path: "/bugbounty/:role/program/:id/member-invite",
  summary: "Invite guardians to a published private program",
  access: PROGRAM_MANAGERS,
  params: IdParams,
  hourlyLimit: 100,
  body: z.object({
    guardians: z.array(Id).min(1).max(MAX_INVITATIONS_AT_ONCE),
  }),
  response: z.object({
    invited: z.int().describe("Without those already invited or in."),
  }),
});

export const removeProgramMember = endpoint({
  method: "POST",
  path: "/bugbounty/:role/program/:id/member-remove",
  summary: "Remove a guardian, or take an invitation back. Their findings stay",
  access: PROGRAM_MANAGERS,
  params: IdParams,
  body: z.object({ guardian: Id }),
  response: Done,
});

const invitee = { roles: ["guardian"], permission: "finding:submit" } as const;

export const acceptConfidentiality = endpoint({
  method: "POST",
  path: "/bugbounty/guardian/program/:id/confidentiality-accept",
  summary: "Accept a program's confidentiality terms, on the record",
  access: { ...invitee, inPerson: true },
  params: IdParams,
  body: z.object({
    version: z.int().describe("The version that was read. Else: 409 stale."),
  }),
  response: Done,
});

export const acceptInvitation = endpoint({
  method: "POST",
  path: "/bugbounty/guardian/program/:id/member-accept",
  summary:
    "Accept an invitation to a private program whose requirements are met",
  access: invitee,
  params: IdParams,
  query: z.object({
    fee: z.coerce
      .number<number | string>()
      .int()
      .optional()
      .describe("An engagement's fee, as read. If it has changed: 409 stale."),
  }),
  response: Done,
});

export const rejectInvitation = endpoint({
  method: "POST",
  path: "/bugbounty/guardian/program/:id/member-reject",
  summary: "Reject an invitation to a private program",
  access: invitee,
  params: IdParams,
  response: Done,
});
