import { StringDecoder } from "node:string_decoder";
import type { Coverage, Observation } from "../scans/observation";

const CHUNK_LENGTH = 128 * 1024;
/** Nmap gives every host one list of hundreds of ports, which is written once. */
const SAME = "same";

/** One JSON text a line, so that neither side holds a whole file's results. */
export async function* linesOf(observations: AsyncIterable<Observation>) {
  let chunk = "";
  let ports: Coverage["ports"];
  for await (const one of observations) {
    const own = one.type === "coverage" ? one.ports : undefined;
    const isSame = own && own === ports;
    ports = own ?? ports;
    chunk += `${JSON.stringify(isSame ? { ...one, ports: SAME } : one)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield Buffer.from(chunk);
    chunk = "";
  }
  yield Buffer.from(chunk);
}

export async function* observationsIn(lines: AsyncIterable<Uint8Array>) {
  const decoder = new StringDecoder();
  let rest = "";
  let ports: unknown;
  for await (const chunk of lines) {
    const whole = (rest + decoder.write(chunk)).split("\n");
    rest = whole.pop() ?? "";
    for (const line of whole) {
      const one = JSON.parse(line) as { ports?: unknown };
      if (one.ports === SAME) one.ports = ports;
      ports = one.ports ?? ports;
      yield one as Observation;
    }
  }
}
