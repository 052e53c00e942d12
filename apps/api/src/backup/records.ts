import { z } from "zod";

/** No separator and no leading dot, so a key cannot name a place outside storage. */
export const StorageKey = z.string().regex(/^\w[\w.-]{0,199}$/);

const Name = z.string().min(1);

/** A backup is these, one a line, in this order, and then gzipped. */
export const BackupRecord = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("ronda-backup"),
    format: z.number(),
    made_at: z.string(),
    /** The schema: when each migration in it was written, as Drizzle knows them. */
    migrations: z.array(z.number()),
    key_ring: z.string(),
  }),
  z.object({ type: z.literal("file"), key: StorageKey }),
  z.object({ type: z.literal("bytes"), base64: z.string() }),
  z.object({
    type: z.literal("table"),
    schema: z.enum(["public", "pgboss"]),
    name: Name,
    columns: z.array(Name),
  }),
  /** PostgreSQL's own text for each value, which every version reads back exactly. */
  z.object({ type: z.literal("row"), values: z.array(z.string().nullable()) }),
  z.object({
    type: z.literal("sequence"),
    name: Name,
    value: z.string(),
    is_called: z.boolean(),
  }),
  /** `gone` are files that were copied, and then deleted before the snapshot. */
  z.object({ type: z.literal("end"), gone: z.array(z.string()) }),
]);

export type BackupRecord = z.infer<typeof BackupRecord>;

export type RecordOf<Type extends BackupRecord["type"]> = Extract<
  BackupRecord,
  { type: Type }
>;

export const FORMAT = 1;

/** What a backup or a restore has carried. */
export interface Totals {
  rows: number;
  files: number;
}
