import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scoreCvss } from "./cvss-score";

const folder = join(process.env.RONDA_SAMPLES_DIR, "cvss");

test.each(readdirSync(folder))(
  "every vector of %s scores as listed",
  (name) => {
    const rows = readFileSync(join(folder, name), "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split("\t"));
    expect(rows.length).toBeGreaterThan(0);
    expect(
      rows.filter(([vector, score]) => scoreCvss(vector) !== Number(score)),
    ).toEqual([]);
  },
);
