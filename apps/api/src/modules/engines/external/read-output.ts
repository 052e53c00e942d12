import { setImmediate } from "node:timers/promises";
import { OutboundError } from "../../../platform/outbound/outbound-error";
import { readScanFile } from "../../scan-formats/read-scan-file";
import { ScanFailure, type Observation } from "../../scans/observation";

const CHUNK_BYTES = 64 * 1024;

/**
 * Reads a program's output as a file of its format. Under a tool's name of
 * their own, these results and imported ones never close each other.
 */
export async function readOutput(
  output: Buffer,
  own: { tool: string; target: string },
): Promise<Observation[]> {
  const observations: Observation[] = [];
  for await (const one of readScanFile(chunksOf(output), own))
    if (one.type !== "summary") observations.push({ ...one, ...own });
  return observations;
}

/** Other requests are served in between. */
async function* chunksOf(bytes: Buffer) {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
    await setImmediate();
  }
}

export function failIfUnreachable(error: unknown): never {
  throw error instanceof OutboundError ? new ScanFailure(error.text) : error;
}
