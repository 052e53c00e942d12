import type {
  Coverage,
  Discovery,
  Observation,
  Result,
} from "../scans/observation";
import type { ScanRow } from "../scans/scans.table";
import type { Pass } from "./pass";
import { recordResults } from "./record-results";

/** They may be gone through twice, so that a file's results are never all in memory. */
export type Observations = AsyncIterable<Observation> | Iterable<Observation>;

/** Small enough that other requests hardly wait for one. */
const BATCH_SIZE = 500;

/** Stores the results, and gives all else that the scan saw. */
export async function recordObservations(
  pass: Pass,
  observations: Observations,
) {
  const coverage: Coverage[] = [];
  const discoveries: Discovery[] = [];
  const summary: Pick<ScanRow, "format" | "records"> = {
    format: null,
    records: 0,
  };

  async function* results() {
    for await (const one of observations) {
      if (one.type === "coverage") coverage.push(one);
      else if (one.type === "discovery") discoveries.push(one);
      else if (one.type === "summary") {
        summary.format = one.format;
        summary.records = one.records;
      } else {
        summary.records++;
        yield one;
      }
    }
  }

  const left = await recordAll(pass, results(), false);
  if (left.size) await recordAll(pass, resultsAt(observations, left), true);
  return { coverage, discoveries, summary };
}

/** Gives the positions of those that were left. */
async function recordAll(
  pass: Pass,
  results: AsyncIterable<Result>,
  areExactOnesIn: boolean,
) {
  const left = new Set<number>();
  const batch: Result[] = [];
  let start = 0;
  async function flush() {
    for (const position of await recordResults(pass, batch, areExactOnesIn))
      left.add(start + position);
    start += batch.splice(0).length;
  }
  for await (const result of results)
    if (batch.push(result) === BATCH_SIZE) await flush();
  if (batch.length) await flush();
  return left;
}

async function* resultsAt(observations: Observations, positions: Set<number>) {
  let position = 0;
  for await (const one of observations)
    if (one.type === "result" && positions.has(position++)) yield one;
}
