import { and, eq, notInArray } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { countWhere } from "../../platform/database/aggregates";
import { single } from "../../platform/database/db";
import { sharedWith } from "../findings/findings.policy";
import { findings } from "../findings/findings.table";
import type { ProgramRecord } from "../programs/program-records";

/** Of the findings that the report counts, whoever asks. */
export async function tallyFindings({ db }: Context, program: ProgramRecord) {
  return single(
    await db
      .select({
        found: countWhere(),
        fixed: countWhere(eq(findings.resolution, "fixed")),
      })
      .from(findings)
      .where(
        and(
          eq(findings.programId, program.id),
          sharedWith(program.companyId),
          notInArray(findings.status, ["submit", "review", "reject"]),
        ),
      ),
  );
}
