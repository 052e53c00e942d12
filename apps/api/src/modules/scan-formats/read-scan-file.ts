import type { Observation } from "../scans/observation";

export async function* readScanFile(
  bytes: AsyncIterable<Uint8Array>,
  options: { target: string | null },
): AsyncGenerator<Observation> {
  void [bytes, options];
  yield { type: "summary", format: null, records: 0 };
}
