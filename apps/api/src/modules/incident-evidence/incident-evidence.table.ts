import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { users } from "../accounts/accounts.table";
import { files } from "../files/files.table";
import { ofIncident } from "../incidents/incidents.table";

/**
 * Its file has no uploader, and so is the incident's alone: whoever added it
 * cannot sign, attach or export it, and it outlives their account.
 */
export const incidentEvidence = pgTable(
  "incident_evidence",
  {
    fileId: uuid()
      .primaryKey()
      .references(() => files.id),
    incidentId: ofIncident(),
    adderId: uuid()
      .notNull()
      .references(() => users.id),
    note: text(),
  },
  (table) => [index().on(table.incidentId), index().on(table.adderId)],
);
