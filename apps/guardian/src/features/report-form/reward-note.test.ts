import { PLAIN_SCOPE } from "@ronda/domain";
import { rewardNote } from "./reward-note";

test.each([
  ["vdp", {}, 9.8, "programPaysNothing"],
  ["bbp", undefined, 9.8, "needsScope"],
  ["bbp", { is_bounty_eligible: false }, null, "scopePaysNothing"],
  ["bbp", { base_price: 0 }, 9.8, "scopePaysNothing"],
  ["bbp", {}, null, "needsScore"],
  ["bbp", {}, 0, "underMinimum"],
  ["bbp", { min_cvss_score: 4 }, 3.9, "underMinimum"],
  ["bbp", { min_cvss_score: 4 }, 4, "estimate"],
  ["bbp", { max_severity: "high" }, 8.9, "estimate"],
  ["bbp", { max_severity: "high" }, 9, "capped"],
])("%s with %j at %s: %s", (type, terms, score, note) => {
  const scope = terms && { ...PLAIN_SCOPE, ...terms };
  expect(rewardNote({ type, base_price: 100_000 }, scope, score)).toBe(note);
});
