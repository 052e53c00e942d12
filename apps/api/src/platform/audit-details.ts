import type {
  FindingStatus,
  GrantName,
  Localized,
  ProgramStatus,
  Role,
} from "@ronda/domain";

export type SessionEnd =
  | "signed_out"
  | "returned"
  | "token_reused"
  | "ended_elsewhere"
  | "credentials_changed"
  | "access_changed"
  | "expired";

/** Statuses, amounts and settings. Never a finding's content or a secret. */
export interface AuditDetails {
  from?: FindingStatus | ProgramStatus;
  to?: FindingStatus | ProgramStatus;
  granted?: { reward: number; points: number } | null;
  amount?: number;
  points?: number;
  /** Of an invoice, withdrawal, order or batch. */
  reference?: string;
  /** A program's version. */
  number?: number;
  /** The guardian who was invited or removed. */
  userId?: string;
  /** A test credential's label, which finance is not shown. */
  credential?: string;
  /** What a `scan.*` entry is about, as it was named then. Finance is not shown these. */
  project?: string;
  domain?: string;
  range?: string;
  ip?: string;
  method?: "password" | "google" | "link";
  cause?: SessionEnd;
  role?: Role;
  /** A company's or the staff's roles, by the names that they had then. */
  fromRole?: Localized;
  toRole?: Localized;
  permissions?: GrantName[];
  changes?: { label: Localized; value: Localized }[];
  /** A reason that the company may read too. */
  reason?: string;
  /** A reason for admins alone. */
  note?: string;
}

/** For `changes`: a name, which reads the same in both languages. */
export function namedFact(label: Localized, name: string) {
  return { label, value: { en: name, id: name } };
}
