import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { WORKSPACE } from "./run.mjs";

/** @param {string} name */
export const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

/** What some tests need and a laptop may lack. */
export const NEEDS = {
  postgres: {
    isMet: Boolean(process.env.RONDA_TEST_DATABASE_URL),
    without: "The tests on PostgreSQL: set RONDA_TEST_DATABASE_URL.",
  },
  initdb: {
    isMet: Boolean(onPath("initdb")) || existsSync("/usr/lib/postgresql"),
    without: "The tests that crash PostgreSQL: put initdb on PATH.",
  },
  weed: {
    isMet: Boolean(onPath("weed")),
    without: "The tests on S3: put SeaweedFS's weed on PATH.",
  },
  nginx: {
    isMet:
      Boolean(onPath("nginx")) &&
      existsSync("/usr/lib/nginx/modules/ngx_http_brotli_static_module.so"),
    without:
      "The tests of separate deployments: install nginx-light and libnginx-mod-http-brotli-static, and put nginx on PATH.",
  },
};

/** The API's test files that start a program which is not here. */
export function unrunnableApiTests() {
  const folder = join(WORKSPACE, "apps/api/test");
  const absent = [
    ...(NEEDS.initdb.isMet ? [] : ["tools/own-postgres"]),
    ...(NEEDS.weed.isMet ? [] : ["./support/seaweed"]),
  ];
  return readdirSync(folder)
    .filter((name) => name.endsWith(".test.ts"))
    .filter((name) =>
      absent.some((support) =>
        readFileSync(join(folder, name), "utf8").includes(support),
      ),
    );
}
