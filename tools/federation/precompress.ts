import type { RsbuildPlugin } from "@rsbuild/core";
import { promisify } from "node:util";
import zlib from "node:zlib";

const brotli = promisify(zlib.brotliCompress);
const gzip = promisify(zlib.gzip);

/** Brotli's 11 is 2% smaller than 10, and takes over twice as long. */
const PAGE_QUALITY = 10;
/** No screen waits for a worker, and 9 is many times as fast again. */
const WORKER_QUALITY = 9;

/** Not `config.json`: a compressed copy would hide an operator's edit. */
const COMPRESSIBLE = /\.(js|css|ttf)$/;

/** Writes a `.br` and a `.gz` beside each file, for a server to choose from. */
export const precompress = (): RsbuildPlugin => ({
  name: "precompress",
  apply: "build",
  setup(api) {
    // The last stage, when names and contents have their final hashes.
    api.processAssets(
      { stage: "report" },
      async ({ assets, compilation, environment, sources }) => {
        const quality =
          environment.name === "web" ? PAGE_QUALITY : WORKER_QUALITY;
        const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: quality };
        const emit = (name: string, bytes: Buffer) =>
          compilation.emitAsset(name, new sources.RawSource(bytes));
        await Promise.all(
          Object.entries(assets)
            .filter(([name]) => COMPRESSIBLE.test(name))
            .map(async ([name, source]) => {
              const bytes = source.buffer();
              emit(`${name}.br`, await brotli(bytes, { params }));
              emit(`${name}.gz`, await gzip(bytes, { level: 9 }));
            }),
        );
      },
    );
  },
});
