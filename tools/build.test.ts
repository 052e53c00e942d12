import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const BUILT = join(import.meta.dirname, "../dist/apps");

// Nx may restore a build that was made in another checkout, so any folder counts.
const ABSOLUTE_SOURCE =
  /["'](file:\/\/)?\/[^"'\s]*\/(apps|libs|tools)\/[^"'\s]*\.tsx?["']/;

test("no built script names the folder that it was built in", () => {
  const scripts = readdirSync(BUILT, { recursive: true }).filter((name) =>
    /\.m?js$/.test(name),
  );
  expect(scripts).toContain("api/main.js");
  expect(
    scripts.filter((name) =>
      ABSOLUTE_SOURCE.test(readFileSync(join(BUILT, name), "utf8")),
    ),
  ).toEqual([]);
});
