import { readFileSync } from "node:fs";
import { WEAKNESSES } from "./weaknesses";

const catalogue = readFileSync(
  `${process.env.RONDA_SAMPLES_DIR}/catalogues/cwe-4.19.1.tsv`,
  "utf8",
);

test("every named weakness is a current CWE that findings may be mapped to", () => {
  const usable = catalogue
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"))
    .filter(
      ([, , , status, usage]) =>
        status !== "Deprecated" && usage !== "Prohibited",
    )
    .map(([id]) => id);

  expect(Object.keys(WEAKNESSES).filter((id) => !usable.includes(id))).toEqual(
    [],
  );
});
