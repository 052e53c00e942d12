import type { InputOf, listPrograms } from "@ronda/contract";
import { and, inArray, sql } from "drizzle-orm";
import type { Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import {
  holds,
  matching,
  oneOf,
  pageOf,
  within,
} from "../../platform/database/lists";
import { companies } from "../accounts/accounts.table";
import { programMembers } from "../members/members.table";
import { changedAt, newsAt } from "./program-news";
import { isQuoted, selectPrograms } from "./program-records";
import { mayReadTexts } from "./programs.policy";
import { programFollowers, programs, programVersions } from "./programs.table";

export function programsMatching(viewer: Viewer, search?: string) {
  const texts = mayReadTexts(viewer) ? [programVersions.about] : [];
  // To a member, their company's name would match every program.
  const owner = viewer?.companyId ? [] : [companies.name];
  return matching(search, programVersions.name, ...owner, ...texts);
}

export function pageOfPrograms(
  ctx: Context,
  viewer: Viewer,
  query: InputOf<typeof listPrograms>["query"],
) {
  const { q, search } = query;
  const chosen = and(
    oneOf(programs.type, q.type),
    oneOf(programs.status, q.status),
    oneOf(programs.isPrivate, q.is_private),
    holds(isQuoted, q.is_quoted),
    oneOf(programs.companyId, q.company),
    oneOf(programMembers.status, q.membership),
    holds(sql`${programFollowers.isFollowing} is true`, q.following),
    q.news && inArray(newsAt(ctx.now()), q.news),
    ...within(programs.createdAt, q.created_from, q.created_to),
    programsMatching(viewer, search),
  );
  return pageOf(ctx.db, query, {
    select: selectPrograms(ctx, viewer, chosen).$dynamic(),
    unique: programs.id,
    sorts: {
      id: programs.id,
      created_at: programs.createdAt,
      name: programVersions.name,
      company_name: companies.name,
      base_price: programVersions.basePrice,
      changed_at: changedAt,
      expired_at: programs.expiredAt,
    },
  });
}
