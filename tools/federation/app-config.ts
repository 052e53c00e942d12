import { ModuleFederationPlugin } from "@module-federation/enhanced/rspack";
import {
  mergeRsbuildConfig,
  type EnvironmentConfig,
  type RsbuildConfig,
  type RsbuildPlugin,
} from "@rsbuild/core";
import { pluginReact } from "@rsbuild/plugin-react";
import { resolve } from "node:path";
import { precompress } from "./precompress";
import { consumed, provided, VERSIONS, WORKSPACE } from "./singletons";
import { nameWorkers, WORKERS } from "./workers";

type Federation = ConstructorParameters<typeof ModuleFederationPlugin>[0];

const CHUNK_TIMEOUT_MS = 30_000;

function appConfig(name: string, pages: EnvironmentConfig): RsbuildConfig {
  return {
    environments: {
      web: pages,
      workers: WORKERS,
    },
    plugins: [nameWorkers(), precompress()],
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
      source: {
        entry: { index: "./src/start.tsx" },
        define: { SHELL_VERSIONS: JSON.stringify(VERSIONS) },
      },
      splitChunks: {
        cacheGroups: {
          // As one file they compress better, and stay cached across releases.
          runtime: {
            test: /node_modules/,
            name: "runtime",
            chunks: "initial",
            enforce: true,
          },
        },
      },
      html: { template: "./src/index.html" },
    },
  );
  return appConfig("shell", pages);
}

/** The shell reads this before it runs any of the remote. */
const declareRequirements = (): RsbuildPlugin => ({
  name: "declare-requirements",
  setup(api) {
    api.processAssets({ stage: "additional" }, ({ compilation, sources }) => {
      const text = JSON.stringify({ requires: VERSIONS }, null, 2);
      compilation.emitAsset("remote.json", new sources.RawSource(text));
    });
  },
});

/**
 * A portal: `remote.json` and `remote-entry.js`, which must not be cached, and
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
      plugins: [declareRequirements()],
      // Rsbuild insists on an entry; a remote's only real one is the container.
      source: { entry: { index: "data:text/javascript," } },
      output: { assetPrefix: "auto" },
      dev: { assetPrefix: "auto" },
      tools: { htmlPlugin: false },
    },
  );
  return appConfig(name, pages);
}
