import { setImmediate } from "node:timers/promises";
import type { Context } from "../../../platform/context";
import { keyedDigestOf } from "../../../platform/digest";
import { fieldsOf, listOf, textOf } from "../../scan-formats/values";
import { ScanFailure } from "../../scans/observation";

const REQUEST_LINE = /^[A-Z]+ \S+ HTTP\/[\d.]+/;
const STATUS_LINE = /^HTTP\/[\d.]+ \d{3}.*/;

/** Nuclei's JSON lines, less the headers, bodies and extracted values, where passwords and cookies are. */
export async function maskNucleiOutput(
  ctx: Context,
  output: Buffer,
): Promise<Buffer> {
  const lines: string[] = [];
  for (const line of output.toString().split("\n").filter(textOf)) {
    const event = eventIn(line);
    const extracted = listOf(event["extracted-results"]);
    lines.push(
      JSON.stringify({
        ...event,
        request: textOf(event.request)?.match(REQUEST_LINE)?.[0],
        response: textOf(event.response)?.match(STATUS_LINE)?.[0],
        "extracted-results": extracted.length ? [maskOf(ctx, extracted)] : [],
      }),
    );
    // Other requests are served in between.
    await setImmediate();
  }
  return Buffer.from(lines.join("\n"));
}

/** Results that differ only in their values stay two, and each stays itself from scan to scan. */
function maskOf(ctx: Context, extracted: unknown[]): string {
  const digest = keyedDigestOf(
    ctx,
    "extracted value",
    JSON.stringify(extracted),
  );
  return `… (${digest.slice(0, 8)})`;
}

function eventIn(line: string) {
  try {
    return fieldsOf(JSON.parse(line));
  } catch {
    throw new ScanFailure({
      en: "Nuclei wrote a result that could not be read.",
      id: "Nuclei menulis hasil yang tidak dapat dibaca.",
    });
  }
}
