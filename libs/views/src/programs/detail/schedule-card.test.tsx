import { render, screen } from "@testing-library/react";
import { startI18n } from "@ronda/ui";
import { ScheduleCard } from "./schedule-card";

function factsOf(program) {
  render(<ScheduleCard program={program} />);
  return Object.fromEntries(
    screen
      .getAllByRole("term")
      .map((term) => [term.textContent, term.nextSibling.textContent]),
  );
}

beforeAll(() => startI18n("en"));

test("keeps Jakarta's days, rounds the working hours, and shows the credit", () => {
  expect(
    factsOf({
      type: "ppp",
      started_at: "2026-03-02T00:30:00+07:00",
      expired_at: "2026-03-05T23:30:00+07:00",
      duration_in_days: 4,
      duration_in_hours: 30,
    }),
  ).toEqual({
    "Milestone Date": "02 Mar 2026 – 05 Mar 2026",
    Credit: "4",
    "Duration Pentest": "4 days",
    "Working Hours in Days": "8 hours",
    "Total Duration Hours": "30 hours",
  });
});

test("a classic pentest has no credit, and no days give no hours a day", () => {
  expect(
    factsOf({ type: "cpp", duration_in_days: 0, duration_in_hours: 1 }),
  ).toEqual({
    "Milestone Date": "–",
    "Duration Pentest": "–",
    "Working Hours in Days": "–",
    "Total Duration Hours": "1 hour",
  });
});
