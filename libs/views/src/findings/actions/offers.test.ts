import {
  FINDING_STATUSES,
  TRANSITION_NAMES,
  TRANSITIONS,
  transitionsFrom,
} from "@ronda/domain";
import { OFFERS } from "./offers";

test.each(FINDING_STATUSES)("%s has at most one primary action", (status) => {
  const primary = transitionsFrom(status).filter(
    (name) => OFFERS[name].kind === "next",
  );
  expect(primary.length).toBeLessThanOrEqual(1);
});

test("whatever needs input, moves money or closes a finding asks first", () => {
  const weighty = TRANSITION_NAMES.filter((name) => {
    const { reason, vector, movesMoney, to } = TRANSITIONS[name];
    return (
      reason || vector || movesMoney || to === "reject" || to === "resolve"
    );
  });
  expect(weighty.filter((name) => !OFFERS[name].question)).toEqual([]);
});
