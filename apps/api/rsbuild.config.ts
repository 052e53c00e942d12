import { defineConfig } from "@rsbuild/core";
import { readFileSync } from "node:fs";

const { dependencies } = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
) as { dependencies: Record<string, string> };

export default defineConfig({
  source: {
    entry: {
      main: "./src/main.ts",
      "print-worker": "./src/platform/printer/print-worker.ts",
      "scan-worker": "./src/modules/scan-imports/scan-worker.ts",
    },
  },
  output: {
    target: "node",
    module: true,
    minify: false,
    // Only our own code is bundled; packages load from node_modules.
    externals: Object.keys(dependencies).map(
      (name) => new RegExp(`^${name}(/|$)`),
    ),
    distPath: { root: "../../dist/apps/api" },
    cleanDistPath: true,
    copy: [
      { from: "migrations", to: "migrations" },
      { from: "src/platform/spreadsheet/xlsx-worker.mjs" },
      { from: "src/demo/specimen-card.png" },
      { from: "src/demo/order-of-another.png" },
    ],
  },
  // Or `import.meta.url` becomes the source file's, and a moved build finds no package.
  tools: {
    rspack: { module: { parser: { javascript: { importMeta: false } } } },
  },
  performance: { printFileSize: false },
});
