import { readdirSync, readFileSync } from "node:fs";

const PROVIDED = readFileSync("tools/federation/router.ts", "utf8").match(
  /\w+(?=,\n| \})/g,
);
const IMPORTED_NAMES = /import \{([^}]+)\} from "react-router-dom"/g;

// The types describe the whole package, so the compiler cannot tell.
test("the shell provides all that any app takes from the router", () => {
  const sources = ["apps", "libs"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|^e2e/.test(file))
      .map((file) => readFileSync(`${folder}/${file}`, "utf8")),
  );
  const names = [...sources.join("").matchAll(IMPORTED_NAMES)]
    .flatMap(([, list]) => list.split(","))
    .map((name) => name.trim().split(" ")[0])
    .filter((name) => name && name !== "type");

  expect(names).toContain("Link");
  expect(names.filter((name) => !PROVIDED.includes(name))).toEqual([]);
});
