import type { Readable } from "node:stream";
import type { Observation } from "../scans/observation";

const CHUNK_LENGTH = 256 * 1024;

/** One JSON text a line, so that neither side holds a whole file's results. */
export async function* linesOf(observations: AsyncIterable<Observation>) {
  let chunk = "";
  for await (const observation of observations) {
    chunk += `${JSON.stringify(observation)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield Buffer.from(chunk);
    chunk = "";
  }
  yield Buffer.from(chunk);
}

export async function* observationsIn(lines: Readable) {
  let rest = "";
  for await (const chunk of lines.setEncoding("utf8")) {
    const whole = (rest + chunk).split("\n");
    rest = whole.pop() ?? "";
    for (const line of whole) yield JSON.parse(line) as Observation;
  }
}
