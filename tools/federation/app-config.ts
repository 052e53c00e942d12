import { ModuleFederationPlugin } from "@module-federation/enhanced/rspack";
import {
  mergeRsbuildConfig,
  type EnvironmentConfig,
  type RsbuildConfig,
} from "@rsbuild/core";
import { pluginReact } from "@rsbuild/plugin-react";
import { resolve } from "node:path";
import { consumed, provided, WORKSPACE } from "./singletons";

type Federation = ConstructorParameters<typeof ModuleFederationPlugin>[0];

const CHUNK_TIMEOUT_MS = 30_000;

const RUNTIME_PACKAGES =
  /node_modules[\\/](react|react-(dom|router|redux|i18next)|@reduxjs|immer|@emotion|i18next|zod)[\\/]/;

/**
 * Built apart from the pages. Federation starts its runtime in every entry of
 * a build, and a worker has no shell to get that runtime from.
 */
const WORKERS: EnvironmentConfig = {
  source: {
    entry: {
      "spreadsheet-reader": resolve(
        WORKSPACE,
        "libs/documents/src/spreadsheet/reader.worker.ts",
      ),
      "pdf-writer": resolve(
        WORKSPACE,
        "libs/documents/src/pdf/writer.worker.ts",
      ),
    },
  },
  output: {
    target: "web-worker",
    filename: { js: "[name].js" },
    distPath: { js: "" },
    assetPrefix: "auto",
  },
  dev: { assetPrefix: "auto" },
};

function appConfig(
  name: string,
  environments: RsbuildConfig["environments"],
): RsbuildConfig {
  return {
    environments,
    source: { tsconfigPath: resolve(WORKSPACE, "tsconfig.base.json") },
    output: {
      distPath: { root: resolve(WORKSPACE, "dist/apps", name) },
      cleanDistPath: true,
    },
    // Hot replacement does not reach into a remote; the page reloads instead.
    dev: { hmr: false, lazyCompilation: false, client: { port: "<port>" } },
    performance: { printFileSize: { detail: false, compressed: false } },
    tools: {
      rspack: {
        module: {
          rules: [
            {
              test: /\.tsx?$/,
              include: resolve(WORKSPACE, "libs"),
              sideEffects: false,
            },
          ],
        },
      },
    },
  };
}

function pagesConfig(name: string, federation: Federation): EnvironmentConfig {
  return {
    plugins: [pluginReact({ fastRefresh: false, splitChunks: false })],
    source: { define: { APP_NAME: JSON.stringify(name) } },
    // The content security policy allows no `data:` font.
    output: { dataUriLimit: { font: 0 } },
    tools: {
      rspack: {
        output: { uniqueName: name, chunkLoadTimeout: CHUNK_TIMEOUT_MS },
        plugins: [
          new ModuleFederationPlugin({
            ...federation,
            name,
            shareStrategy: "loaded-first",
            manifest: false,
            dts: false,
            dev: false,
            experiments: {
              ...federation.experiments,
              optimization: { disableSnapshot: true, target: "web" },
            },
          }),
        ],
      },
    },
  };
}

/** The host. It learns where the remotes are at run time, from `config.json`. */
export function shellConfig(): RsbuildConfig {
  const pages = mergeRsbuildConfig<EnvironmentConfig>(
    pagesConfig("shell", {
      shared: provided,
      experiments: { provideExternalRuntime: true },
    }),
    {
      source: { entry: { index: "./src/main.ts" } },
      splitChunks: {
        cacheGroups: {
          // Every page needs these. As one file they compress better.
          runtime: {
            test: RUNTIME_PACKAGES,
            name: "runtime",
            chunks: "async",
            enforce: true,
          },
        },
      },
      html: { template: "./src/index.html" },
    },
  );
  return appConfig("shell", { web: pages, workers: WORKERS });
}

/**
 * A portal: `remote-entry.js` and the workers, which must not be cached, and
 * content-hashed files under `static/`, found relative to the entry.
 */
export function remoteConfig(name: string): RsbuildConfig {
  const pages = mergeRsbuildConfig<EnvironmentConfig>(
    pagesConfig(name, {
      filename: "remote-entry.js",
      exposes: { "./features": "./src/features.ts" },
      shared: consumed,
      experiments: { externalRuntime: true },
    }),
    {
      // Rsbuild insists on an entry; a remote's only real one is the container.
      source: { entry: { index: "data:text/javascript," } },
      output: { assetPrefix: "auto" },
      dev: { assetPrefix: "auto" },
      tools: { htmlPlugin: false },
    },
  );
  return appConfig(name, { web: pages, workers: WORKERS });
}
