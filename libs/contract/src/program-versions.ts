import { ADMIN_ROLES } from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Id, IdParams, Timestamp } from "./fields";
import { listQuery, PageFacts } from "./list";
import { ProgramTerms } from "./program-terms";

export const VersionRow = z.object({
  _id: Id,
  number: z.int(),
  note: z.string(),
  created_at: Timestamp,
});
export type VersionRow = z.infer<typeof VersionRow>;

const access = {
  roles: ["guardian", "company", ...ADMIN_ROLES],
  permission: "program:read",
} as const;

export const listProgramVersions = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/:id/version/list",
  summary: "A program's versions. Those from a private time are its members'",
  access,
  params: IdParams,
  query: listQuery({ filters: {}, sorts: ["number"], defaultSort: "-number" }),
  response: PageFacts.extend({ version: z.array(VersionRow) }),
});

export const programVersionDetail = endpoint({
  method: "GET",
  path: "/bugbounty/:role/program/version/detail/:id",
  summary: "A version's terms, beside those of the one before",
  access,
  params: IdParams,
  response: z.object({
    version: VersionRow.extend({
      terms: ProgramTerms,
      methodology: z
        .object({ from: z.string(), to: z.string() })
        .nullable()
        .describe("Where this version changed it."),
      previous: ProgramTerms.nullable().describe(
        "Of the latest earlier version that the caller may see.",
      ),
    }),
  }),
});
