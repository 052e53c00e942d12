import { isAdmin, type Role } from "@ronda/domain";
import { eq, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { conflict } from "../../platform/errors";
import { companies } from "../accounts/accounts.table";
import { programs } from "../programs/programs.table";
import type { ProjectRow } from "../projects/projects.table";

/** Whether a company's schedules run. */
export const MAY_SCAN = sql<boolean>`(${companies.hasScan} and ${companies.suspendedAt} is null)`;

/** An admin's own scan for a vulnerability assessment needs no feature, unless that is cancelled. A schedule has no `starter`. */
export async function requireFeature(
  ctx: Context,
  { companyId, programId }: ProjectRow,
  starter?: Role | null,
) {
  const { hasScan, suspendedAt } = single(
    await ctx.db.select().from(companies).where(eq(companies.id, companyId)),
  );
  if (suspendedAt) {
    throw conflict("suspended", {
      en: "Nothing is scanned for a company while it is suspended.",
      id: "Tidak ada pemindaian selama perusahaan ditangguhkan.",
    });
  }
  if (hasScan) return;
  if (programId && starter && isAdmin(starter)) {
    const { isCancelled } = single(
      await ctx.db.select().from(programs).where(eq(programs.id, programId)),
    );
    if (!isCancelled) return;
  }
  throw conflict(
    "feature_off",
    starter
      ? {
          en: "Scanning is turned off for this company.",
          id: "Pemindaian dinonaktifkan untuk perusahaan ini.",
        }
      : {
          en: "No schedule runs while scanning is turned off for this company.",
          id: "Jadwal tidak berjalan selama pemindaian dinonaktifkan untuk perusahaan ini.",
        },
  );
}
