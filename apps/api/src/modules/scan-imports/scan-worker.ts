import { pipeline } from "node:stream/promises";
import { parentPort, workerData } from "node:worker_threads";
import { readScanFile } from "../scan-formats/read-scan-file";
import { ScanFailure } from "../scans/observation";
import { linesOf } from "./observation-lines";

try {
  const observations = readScanFile(process.stdin, workerData);
  await pipeline(linesOf(observations), process.stdout);
} catch (error) {
  if (!(error instanceof ScanFailure)) throw error;
  parentPort?.postMessage(error.text);
}
