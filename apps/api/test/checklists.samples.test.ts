import { readFileSync } from "node:fs";
import { itemsOf } from "../src/modules/checklists/checklist-records";
import {
  SHIPPED_CHECKLISTS,
  SHIPPED_DEFAULTS,
} from "../src/modules/checklists/shipped";

const catalogue = (name) =>
  readFileSync(
    `${process.env.RONDA_SAMPLES_DIR}/catalogues/${name}.tsv`,
    "utf8",
  )
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split("\t"));

const idsIn = (name) => catalogue(name).map(([id]) => id);
const idsFor = (type) =>
  itemsOf(SHIPPED_DEFAULTS[type]).map(({ default_id }) => default_id);

/** In WSTG 4.2 these pages only point to another test. */
const MERGED = ["WSTG-INFO-09", "WSTG-INPV-03", "WSTG-ERRH-02"];

describe("against the catalogues", () => {
  test.each([
    ["web", "wstg-4.2"],
    ["api", "owasp-api-top10-2023"],
    ["android", "masvs-2.1.0"],
  ])("the %s checklist has every test of %s, and no other id", (type, name) => {
    const tests = idsIn(name).filter((id) => !MERGED.includes(id));
    expect(new Set(idsFor(type))).toEqual(new Set(tests));
  });

  test("the baseline's ids are among the web checklist's", () => {
    expect(idsFor("web")).toEqual(expect.arrayContaining(idsFor("other")));
  });

  test("every weakness is a current CWE that findings may be mapped to", () => {
    const usable = catalogue("cwe-4.19.1")
      .filter(
        ([, , , status, usage]) =>
          status !== "Deprecated" && usage !== "Prohibited",
      )
      .map(([id]) => id);
    const named = SHIPPED_CHECKLISTS.flatMap(itemsOf).flatMap(
      ({ weakness }) => weakness ?? [],
    );
    expect(named.filter((id) => !usable.includes(id))).toEqual([]);
  });
});
