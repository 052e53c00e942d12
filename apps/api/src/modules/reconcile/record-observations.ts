import { setImmediate } from "node:timers/promises";
import type {
  Coverage,
  Discovery,
  Observation,
  Result,
} from "../scans/observation";
import type { ScanRow } from "../scans/scans.table";
import type { Pass } from "./pass";
import { recordResults } from "./record-results";
import { sightingOf, type Seen } from "./sighting-of";

/** They may be gone through twice, so that a file's results are never all in memory. */
export type Observations = AsyncIterable<Observation> | Iterable<Observation>;

/** Small enough that other requests hardly wait for one, and that its memory is soon reused. */
const BATCH_SIZE = 200;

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
  const batches = batchesOf(pass, results);
  let next = await batches.next();
  try {
    for (let start = 0; !next.done; start += BATCH_SIZE) {
      // The next batch is read while the database stores this one. Both must end
      // before a failure does, or a statement could follow the rollback.
      const storing = recordResults(pass, next.value, areExactOnesIn);
      const reading = batches.next();
      await Promise.allSettled([storing, reading]);
      for (const position of await storing) left.add(start + position);
      next = await reading;
    }
  } finally {
    await batches.return();
  }
  return left;
}

async function* batchesOf({ scan }: Pass, results: AsyncIterable<Result>) {
  const batch: Seen[] = [];
  for await (const result of results) {
    batch.push(sightingOf(scan.projectId, result));
    // The database's answers must be heard meanwhile.
    if (batch.length % 20 === 0) await setImmediate();
    if (batch.length === BATCH_SIZE) yield batch.splice(0);
  }
  if (batch.length) yield batch;
}

async function* resultsAt(observations: Observations, positions: Set<number>) {
  let position = 0;
  for await (const one of observations)
    if (one.type === "result" && positions.has(position++)) yield one;
}
