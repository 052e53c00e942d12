import type { RichText } from "@ronda/domain";
import {
  bigint,
  customType,
  numeric,
  timestamp,
  uuid,
} from "drizzle-orm/pg-core";

export const id = () => uuid().primaryKey().defaultRandom();

export const time = () => timestamp({ withTimezone: true, precision: 3 });

/** Whole rupiah, or hundredths of a point. */
export const amount = () => bigint({ mode: "number" });

export const score = () => numeric({ precision: 3, scale: 1, mode: "number" });

/** The order of insertion, for rows written in one millisecond. Never sent. */
export const sequence = () =>
  bigint({ mode: "number" }).generatedAlwaysAsIdentity();

/**
 * JSON in a `text` column. `jsonb` refuses NUL and half a surrogate pair, both
 * of which turn up in evidence; JSON's own escapes keep them.
 */
export const jsonText = <Value>() =>
  customType<{ data: Value; driverData: string }>({
    dataType: () => "text",
    toDriver: (value) => JSON.stringify(value),
    fromDriver: (text) => JSON.parse(text) as Value,
  })();

export const richText = jsonText<RichText>;
