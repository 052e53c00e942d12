import { namedFact } from "../../platform/audit-details";
import type { FileRow } from "../files/files.table";

/** How the audit log names a piece of evidence. */
export const fileFact = ({ name }: FileRow) =>
  namedFact({ en: "File", id: "Berkas" }, name);
