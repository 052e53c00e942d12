import { readScanFile } from "../../src/modules/scan-formats/read-scan-file";
import { linesOf } from "../../src/modules/scan-imports/observation-lines";

/** A thread cannot load TypeScript, so tests read a file in their own. */
export const readOnThread = (bytes, options) =>
  linesOf(readScanFile(bytes, options));
