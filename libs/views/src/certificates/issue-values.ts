import type { ProgramRow } from "@ronda/contract";

export interface IssueValues {
  program: string;
  name: string;
  valid_months: number;
  /** The count that the box was ticked for. A changed count unticks it. */
  acknowledged_unfixed: number;
}

export type Engagement = Pick<ProgramRow, "_id" | "name" | "company_name">;
