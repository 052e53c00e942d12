import { and, eq, isNotNull, isNull, not, sql } from "drizzle-orm";
import { isStanding } from "../accounts/account-records";
import { users } from "../accounts/accounts.table";
import { findings } from "../findings/findings.table";
import { visiblePrograms } from "../programs/programs.policy";
import { programs, programVersions } from "../programs/programs.table";

const isGuardian = eq(users.role, "guardian");
const isInSight = sql`(${and(isStanding, isNull(users.suspendedAt), isNotNull(users.username))})`;

/** The one rule for who is on boards, is thanked, and has a public profile. */
export const isPublicGuardian = and(isGuardian, isInSight);

/** The index `users_hidden_guardians` holds these. */
export const isHiddenGuardian = and(isGuardian, not(isInSight));

const inPublicProgram = sql`${findings.programId} in (select ${programs.id} from ${programs} where ${visiblePrograms(null)})`;
const underPublicTerms = sql`${findings.versionId} in (select ${programVersions.id} from ${programVersions} where ${not(programVersions.isPrivate)})`;

/** Its program is public now, and was when it was submitted. */
export const isPublicFinding = sql`(${inPublicProgram} and ${underPublicTerms})`;
