import * as imported from "ae-cvss-calculator";
import { readCvss, writeCvss } from "./cvss-vector";

// It is CommonJS: Node puts its exports under `default`, and bundlers do not.
const calculator =
  (imported as { default?: typeof imported }).default ?? imported;

/**
 * The base score of a vector, or null if it is empty or not a whole vector.
 * Temporal, threat and environmental metrics never move it.
 *
 * Alone in its file because the calculator weighs 34 kB.
 */
export function scoreCvss(text: string | null): number | null {
  const { vector, problem } = readCvss(text ?? "");
  if (problem) return null;
  const Calculator = {
    "3.0": calculator.Cvss3P0,
    "3.1": calculator.Cvss3P1,
    "4.0": calculator.Cvss4P0,
  }[vector.version];
  const base = new Calculator(writeCvss(vector, { baseOnly: true }));
  return base.calculateScores().overall;
}
