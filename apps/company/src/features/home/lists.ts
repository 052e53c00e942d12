export const FINDINGS = "/dc/dashboard/findings";
export const BOUNTY = "/dc/bounty/program";
export const ASSESSMENTS = "/dc/assessment/program";

/** Not one that is back with its reporter for more information. */
export const DECISIONS = { status: ["validate"], waiting: ["true"] };
