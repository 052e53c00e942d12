import { render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useState } from "react";
import { startI18n } from "../texts";
import { formatDayRange, lastDays } from "./day-range";
import { FilterControls } from "./filter-controls";

const button = (name) => screen.getByRole("button", { name });
const option = (label) => ({ label, value: label.toLowerCase() });

beforeAll(() => startI18n("en"));

test("the drawer changes nothing until Apply, and forgets what was left", async () => {
  const applied = [];
  render(
    <FilterControls
      inDrawer
      values={{}}
      onChange={(values) => applied.push(values)}
      filters={[
        { field: "mine", label: "Mine", type: "checkbox" },
        { field: "date", label: "Date", type: "daterange", maxDays: 31 },
      ]}
    />,
  );
  await userEvent.click(button("Filters"));
  await userEvent.click(screen.getByRole("checkbox", { name: "Mine" }));
  await userEvent.click(button("Close"));
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull(), {
    timeout: 20_000,
  });

  await userEvent.click(button("Filters"));
  await userEvent.click(button("Last month"));
  expect(applied).toEqual([]);
  await userEvent.click(button("Apply"));
  expect(applied).toEqual([{ date: [formatDayRange(lastDays(30))] }]);
});

test("a choice keeps its name when a search of the options leaves it out", async () => {
  function Companies() {
    const [search, onSearch] = useState("");
    const options = [option("Acme"), option("Bumi")].filter(({ value }) =>
      value.includes(search),
    );
    const remote = { search, onSearch, query: {} };
    return (
      <FilterControls
        values={{ company: ["acme"] }}
        filters={[
          {
            field: "company",
            label: "Company",
            type: "select",
            options,
            remote,
          },
        ]}
      />
    );
  }
  render(<Companies />);
  const opener = button(/^Company/);
  await userEvent.click(opener);
  await userEvent.type(screen.getByRole("searchbox"), "bu{Tab}");

  expect(screen.getAllByRole("radio")).toEqual([
    screen.getByRole("radio", { name: "Bumi" }),
  ]);
  expect(opener).toHaveTextContent("Company: Acme");
});
