import { ADMIN_ROLES, attachmentsOf, isBlank } from "@ronda/domain";
import { z } from "zod";
import { Name } from "./account-fields";
import { endpoint } from "./endpoint";
import { Done, Id, IdParams, plainText, REQUIRED, saying } from "./fields";
import { FindingRow, Person } from "./finding-records";
import { OneFinding } from "./findings";
import { RichTextDocument, RichTextInput } from "./rich-text";

const roles = ["company", ...ADMIN_ROLES] as const;
const readers = { roles, permission: "finding:read" } as const;
const commenters = { roles, permission: "finding:comment" } as const;

export const SimilarFinding = FindingRow.extend({
  likeness: z.number().describe("From 0 to 1."),
  is_same_asset: z.boolean(),
  is_same_weakness: z.boolean(),
  is_revised_since: z
    .boolean()
    .describe("Edited after the other was submitted: read its revisions."),
});
export type SimilarFinding = z.infer<typeof SimilarFinding>;

export const similarFindings = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/report/similar/:id",
  summary:
    "Earlier findings of the same company that could be its original, likeliest first",
  access: readers,
  params: IdParams,
  query: z.object({
    search: plainText(200)
      .optional()
      .describe("Without it, only those that are alike enough."),
  }),
  response: z.object({ bugbountyprogramreport: z.array(SimilarFinding) }),
});

export const listAssignees = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/report/assignee/list",
  summary: "The caller's colleagues who can be given a finding",
  access: readers,
  response: z.object({ assignee: z.array(Person) }),
});

export const assignFinding = endpoint({
  method: "POST",
  path: "/bugbounty/:role/program/report/assign/:id",
  summary: "Give a finding to a colleague, or to nobody",
  access: readers,
  writesWith: ["finding:triage", "finding:fix"],
  params: IdParams,
  body: z.object({ assignee: Id.nullable() }),
  response: OneFinding,
});

export const denyAppeal = endpoint({
  method: "POST",
  path: "/bugbounty/internal/program/report/appeal-deny/:id",
  summary: "Turn an appeal down. Reopening or a higher score grants it",
  access: { roles: ADMIN_ROLES, permission: "finding:triage" },
  params: IdParams,
  body: z.object({ reason: plainText(4000).min(1) }),
  response: OneFinding,
});

export const MAX_SAVED_REPLIES = 200;

export const SavedReply = z.object({
  _id: Id,
  title: z.string(),
  content: RichTextDocument,
});
export type SavedReply = z.infer<typeof SavedReply>;

export const SavedReplyInput = z.object({
  title: Name,
  content: RichTextInput.refine(
    (text) => !isBlank(text),
    saying(REQUIRED),
  ).refine(
    (text) => !attachmentsOf(text).length,
    saying({
      en: "A saved reply cannot hold files.",
      id: "Balasan tersimpan tidak dapat memuat berkas.",
    }),
  ),
});

export const listSavedReplies = endpoint({
  method: "GET",
  path: "/bugbounty/:role/reply/list",
  summary: "The saved replies of the caller's company, or of the staff",
  access: commenters,
  response: z.object({ reply: z.array(SavedReply) }),
});

export const createSavedReply = endpoint({
  method: "POST",
  path: "/bugbounty/:role/reply/create",
  summary: "Save a reply for the team",
  access: commenters,
  body: SavedReplyInput,
  response: z.object({ reply: SavedReply }),
});

export const updateSavedReply = endpoint({
  method: "PUT",
  path: "/bugbounty/:role/reply/update/:id",
  summary: "Replace a saved reply",
  access: commenters,
  params: IdParams,
  body: SavedReplyInput,
  response: z.object({ reply: SavedReply }),
});

export const deleteSavedReply = endpoint({
  method: "DELETE",
  path: "/bugbounty/:role/reply/delete/:id",
  summary: "Delete a saved reply",
  access: commenters,
  params: IdParams,
  response: Done,
});
