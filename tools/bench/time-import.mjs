import { setTimeout } from "node:timers/promises";

const POLL_MS = 250;

/**
 * From the upload's start until the scan is done. The polls are ordinary
 * signed-in calls, so their times show whether the API keeps answering.
 *
 * @param {ReturnType<typeof import("./demo-server.mjs").clientOf>["data"]} company
 * @param {string} project
 * @param {Blob} file
 */
export async function timeImport(company, project, file) {
  const form = new FormData();
  form.set("file", file, "results");
  // Signing in is no part of it.
  await company("/user/auth/me");
  const start = performance.now();
  let { scan } = await company(`/scan/company/project/import/${project}`, form);

  const waits = [];
  while (!scan.finished_at) {
    await setTimeout(POLL_MS);
    const asked = performance.now();
    ({ scan } = await company(`/scan/company/scan/detail/${scan._id}`));
    waits.push(performance.now() - asked);
  }
  waits.sort((a, b) => a - b);
  return {
    scan,
    seconds: +((performance.now() - start) / 1000).toFixed(1),
    "median answer ms": Math.round(waits[waits.length >> 1] ?? NaN),
    "slowest answer ms": Math.round(waits.at(-1) ?? NaN),
  };
}
