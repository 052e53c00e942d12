export interface ScanFile {
  name: string;
  text: string;
}

/** When a result was there to be found: from so many days ago, until so many. */
export type Spans = [since: number, until?: number][];

export function presentAt<Result extends { there: Spans }>(
  daysAgo: number,
  results: Result[],
): Result[] {
  return results.filter(({ there }) =>
    there.some(([since, until = 0]) => since >= daysAgo && daysAgo > until),
  );
}
