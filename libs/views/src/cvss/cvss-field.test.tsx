import { CVSS_BASE_METRICS } from "@ronda/domain";
import { startI18n } from "@ronda/ui";
import { render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useState } from "react";
import { CvssField } from "./cvss-field";
import { EXPLOIT_METRICS } from "./exploit-metrics";
import { IMPACT_METRICS } from "./impact-metrics";

const CRITICAL = "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H";

function Form({ initial = "" }) {
  const [value, setValue] = useState(initial);
  return <CvssField value={value} onChange={setValue} />;
}

const vector = () => screen.getByLabelText("CVSS vector");
const score = () => screen.getByLabelText("CVSS score");
const choose = (metric, value) =>
  userEvent.click(within(screen.getByLabelText(metric)).getByLabelText(value));

beforeAll(() => startI18n("en"));

test("every base metric and value is explained", () => {
  const texts = { ...EXPLOIT_METRICS, ...IMPACT_METRICS };
  for (const base of Object.values(CVSS_BASE_METRICS)) {
    for (const [metric, values] of Object.entries(base)) {
      expect(Object.keys(texts[metric].values)).toEqual(
        expect.arrayContaining(values),
      );
    }
  }
});

test("an unfinished vector says what it lacks, without being an error", async () => {
  render(<Form />);
  expect(score()).toHaveTextContent("Not scored");

  await choose("Attack vector (AV)", "Network");

  expect(vector()).toHaveValue("CVSS:3.1/AV:N");
  expect(vector()).toBeValid();
  expect(vector()).toHaveAccessibleDescription(
    "The vector lacks AC, PR, UI, S, C, I, A.",
  );
  expect(score()).toHaveTextContent("1 of 8 answered");
});

test("a mistyped vector is kept and its mistake named", () => {
  render(<Form initial="CVSS:3.1/AV:Q" />);

  expect(vector()).toHaveValue("CVSS:3.1/AV:Q");
  expect(vector()).toBeInvalid();
  expect(vector()).toHaveAccessibleDescription("AV:Q is not part of CVSS 3.1.");
});

test("a 3.0 vector keeps its version and extra metrics through an edit", async () => {
  render(<Form initial="CVSS:3.0/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H/E:U" />);
  expect(score()).toHaveTextContent("9.8 Critical");

  await choose("Privileges required (PR)", "Low");

  expect(vector()).toHaveValue(
    "CVSS:3.0/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H/E:U",
  );
  expect(score()).toHaveTextContent("8.8 High");
});

test("another version takes the shared answers, and going back loses none", async () => {
  render(<Form initial={CRITICAL} />);

  await choose("CVSS version", "v4.0");
  expect(vector()).toHaveValue("CVSS:4.0/AV:N/AC:L/PR:N/UI:N");

  await choose("CVSS version", "v3.1");
  expect(vector()).toHaveValue(CRITICAL);
});

test("it can be emptied, and stays empty when the version changes", async () => {
  render(<Form initial={CRITICAL} />);

  await userEvent.click(screen.getByLabelText("Clear the vector"));
  await choose("CVSS version", "v4.0");

  expect(vector()).toHaveValue("");
  expect(screen.getByLabelText("Attack requirements (AT)")).toBeVisible();
});
