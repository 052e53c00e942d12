import type { EnvironmentConfig, RsbuildPlugin } from "@rsbuild/core";
import { resolve } from "node:path";
import { WORKSPACE } from "./singletons";

const DOCUMENTS = resolve(WORKSPACE, "libs/documents/src");

/**
 * Built apart from the pages. Federation starts its runtime in every entry of
 * a build, and a worker has no shell to get that runtime from.
 */
export const WORKERS: EnvironmentConfig = {
  source: {
    entry: {
      "spreadsheet-reader": resolve(DOCUMENTS, "spreadsheet/reader.worker.ts"),
      "pdf-writer": resolve(DOCUMENTS, "pdf/writer.worker.ts"),
    },
  },
  output: { target: "web-worker", assetPrefix: "auto" },
  dev: { assetPrefix: "auto" },
};

/** Gives the pages their workers' hashed names, so no tab gets another release's. */
export const nameWorkers = (): RsbuildPlugin => ({
  name: "name-workers",
  apply: "build",
  setup(api) {
    const files = new Promise((resolve) => {
      api.onAfterEnvironmentCompile(({ environment, stats }) => {
        if (environment.name !== "workers" || !stats) return;
        const named = [...stats.compilation.entrypoints].map(
          ([name, entry]) => [name, entry.getFiles()[0]],
        );
        resolve(Object.fromEntries(named.sort()));
      });
    });
    api.transform(
      { test: resolve(DOCUMENTS, "worker-files.ts"), environments: ["web"] },
      async () => `export const WORKER_FILES = ${JSON.stringify(await files)};`,
    );
  },
});
