import { Readable } from "node:stream";
import { covers } from "../../src/modules/reconcile/mark-gone";
import { sightingOf } from "../../src/modules/reconcile/sighting-of";
import { readScanFile } from "../../src/modules/scan-formats/read-scan-file";
import { ScanFailure } from "../../src/modules/scans/observation";

const PROJECT = "project";

/** Reads bytes, text, or a value as JSON, in chunks that split its tokens. */
export async function read(file, target = null) {
  const isRaw = typeof file === "string" || Buffer.isBuffer(file);
  const bytes = Buffer.from(isRaw ? file : JSON.stringify(file));
  const chunks = [];
  for (let at = 0; at < bytes.length; at += 61)
    chunks.push(bytes.subarray(at, at + 61));

  const all = [];
  for await (const one of readScanFile(Readable.from(chunks), { target }))
    all.push(one);
  const only = (type) => all.filter((one) => one.type === type);
  const { format, records } = all.at(-1);
  return {
    format,
    records,
    results: only("result"),
    discoveries: only("discovery"),
    coverage: only("coverage"),
    covered: only("coverage").map((one) => one.target),
    identities: only("result").map(
      (one) => sightingOf(PROJECT, one).sighting.fingerprint,
    ),
  };
}

/** Its text, in both languages. */
export async function failureOf(file) {
  const failure = await read(file).catch((error) => error);
  expect(failure).toBeInstanceOf(ScanFailure);
  return failure.text;
}

/** Equal only for exact repeats. An identity outlasts a change of `differsBy`. */
export const keyOf = (result, project = PROJECT) =>
  [sightingOf(project, result).sighting.fingerprint, result.differsBy].join();

export const distinctIn = async (file) =>
  new Set((await read(file)).results.map((one) => keyOf(one))).size;

/** The results of the first file that the second covers, and has nothing like. */
export async function closedBy(first, second, target = null) {
  const before = await read(first, target);
  const after = await read(second, target);
  return before.results.filter((result, index) => {
    const { sighting } = sightingOf(PROJECT, result);
    return (
      !after.identities.includes(before.identities[index]) &&
      after.coverage.some(
        (one) => one.target === result.target && covers(one, sighting),
      )
    );
  });
}

export const pluck = (items, key) => items.map((item) => item[key]);
