import { ADMIN_ROLES } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, Timestamp } from "./fields";
import { listQuery, PageFacts } from "./list";

export const Invitation = z.object({
  _id: Id,
  email: z.string(),
  role_name: z.string(),
  invited_by: z.string().nullable(),
  is_expired: z.boolean(),
  created_at: Timestamp,
  allowed_actions: z.array(z.enum(["resend", "withdraw"])),
});
export type Invitation = z.infer<typeof Invitation>;

const roles = ["company", ...ADMIN_ROLES] as const;
const managers = {
  roles,
  permission: "sysconfig:members",
  inPerson: true,
} as const;

export const listInvitations = endpoint({
  method: "GET",
  path: "/user/:role/invitation/list",
  summary: "Unanswered invitations to the caller's company, or to the staff",
  access: { roles, permission: "team:read" },
  query: listQuery({
    filters: {},
    sorts: ["created_at"],
    defaultSort: "-created_at",
  }),
  response: PageFacts.extend({ invitation: z.array(Invitation) }),
});

export const resendInvitation = endpoint({
  method: "POST",
  path: "/user/:role/invitation/resend/:id",
  summary: "Mail a new link for an invitation",
  access: managers,
  hourlyLimit: 50,
  params: IdParams,
  response: Done,
});

export const withdrawInvitation = endpoint({
  method: "POST",
  path: "/user/:role/invitation/withdraw/:id",
  summary: "Withdraw an invitation, so that its links stop working",
  access: managers,
  params: IdParams,
  response: Done,
});
