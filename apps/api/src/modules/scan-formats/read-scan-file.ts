import type { ScanFormat } from "@ronda/domain";
import type { Observation } from "../scans/observation";
import { finishResult } from "./finish-result";
import { openScanFile } from "./open-scan-file";
import { readJson } from "./read-json";
import { readXml } from "./read-xml";

/**
 * What a scanner's file says, as it is read. A `ScanFailure` may come after
 * results have, so nothing is to be applied before the summary.
 */
export async function* readScanFile(
  bytes: AsyncIterable<Uint8Array>,
  { target }: { target: string | null },
): AsyncGenerator<Observation> {
  const file = await openScanFile(bytes);
  const read = file?.syntax === "xml" ? readXml : readJson;
  let format: ScanFormat | null = null;
  let records = 0;

  if (file)
    for await (const found of read(file.text, target?.trim() || null)) {
      if (found.type === "record") records++;
      else if (found.type === "format") format = found.format;
      else if (found.type === "result") yield finishResult(found);
      else yield found;
    }
  yield { type: "summary", format, records };
}
