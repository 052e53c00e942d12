import {
  boolean,
  index,
  integer,
  pgTable,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { id, time } from "../../platform/database/columns";
import { users } from "../accounts/accounts.table";

/** The bytes are in storage, under the id. */
export const files = pgTable(
  "files",
  {
    id: id(),
    /** Null for an anonymous reporter's, an incident's evidence and the platform's logo. */
    uploaderId: uuid().references(() => users.id),
    name: text().notNull(),
    size: integer().notNull(),
    contentType: text().notNull(),
    sha256: text().notNull(),
    /** A photo or logo. Such a file is never evidence. */
    isPublic: boolean().notNull().default(false),
    /** Of its print copy, which is in storage under `printCopyKey`, if it has one. */
    printSize: integer(),
    createdAt: time().notNull(),
  },
  (table) => [index().on(table.uploaderId, table.createdAt)],
);

export type FileRow = typeof files.$inferSelect;

export const printCopyKey = (id: string) => `${id}.print`;
