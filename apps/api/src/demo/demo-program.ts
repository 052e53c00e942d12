import type { ProgramTerms, ScopeTerms } from "@ronda/contract";
import type {
  AssetType,
  ProgramStatus,
  ProgramType,
  Triager,
} from "@ronda/domain";

export type DemoScope = Pick<ScopeTerms, "name" | "asset_type"> &
  Partial<ScopeTerms>;

export interface DemoProgram {
  owner: string;
  name: string;
  about: string;
  type: ProgramType;
  status: ProgramStatus;
  triageBy?: Triager;
  basePrice?: number;
  budget?: number;
  /** Having either makes it private. */
  members?: string[];
  invited?: string[];
  scopes: DemoScope[];
  /** Days before today. `until` is negative for a deadline still ahead. */
  since: number;
  until?: number;
  findings: number;
  /** Any other terms of its first version. */
  terms?: Partial<ProgramTerms>;
  /** Later versions, oldest first. */
  edits?: { since: number; note: string; terms: Partial<ProgramTerms> }[];
  /** Of a quoted engagement, before PPN. One that is pending with a price has its quote. */
  price?: number;
  /** Why staff sent this draft back. */
  sentBack?: string;
}

export const scope = (
  asset_type: AssetType,
  name: string,
  terms: Partial<ScopeTerms> = {},
): DemoScope => ({ asset_type, name, ...terms });

export const excluded = (name: string, instruction: string) => ({
  asset_type: "web" as const,
  name,
  instruction,
});
