import { setImmediate } from "node:timers/promises";
import { fieldsOf, listOf, textOf } from "../../scan-formats/values";
import { ScanFailure } from "../../scans/observation";

const REQUEST_LINE = /^[A-Z]+ \S+ HTTP\/[\d.]+/;
const STATUS_LINE = /^HTTP\/[\d.]+ \d{3}.*/;

/** Nuclei's JSON lines, less the headers, bodies and extracted values, where passwords and cookies are. */
export async function maskNucleiOutput(output: Buffer): Promise<Buffer> {
  const mask = masker();
  const lines: string[] = [];
  for (const line of output.toString().split("\n").filter(textOf)) {
    const event = eventIn(line);
    const extracted = listOf(event["extracted-results"]);
    lines.push(
      JSON.stringify({
        ...event,
        request: textOf(event.request)?.match(REQUEST_LINE)?.[0],
        response: textOf(event.response)?.match(STATUS_LINE)?.[0],
        "extracted-results": extracted.length
          ? [mask([event["template-id"], event["matched-at"]], extracted)]
          : [],
      }),
    );
    // Other requests are served in between.
    await setImmediate();
  }
  return Buffer.from(lines.join("\n"));
}

/** Masks are numbered, so that two results that differ only in their values stay two. */
function masker() {
  const seen = new Map<string, string[]>();
  return (place: unknown[], extracted: unknown[]) => {
    const [key, value] = [JSON.stringify(place), JSON.stringify(extracted)];
    const values = seen.get(key) ?? [];
    seen.set(key, values);
    if (!values.includes(value)) values.push(value);
    const number = values.indexOf(value) + 1;
    return number === 1 ? "…" : `… (${number})`;
  };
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
