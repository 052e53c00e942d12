import {
  act,
  configure,
  fireEvent,
  render,
  screen,
  waitFor,
} from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { createMemoryRouter, RouterProvider } from "react-router-dom";
import { startI18n } from "../texts";
import { DataTable } from "./data-table";
import { RowTitle } from "./row-title";
import { useListState } from "./use-list-state";

const options = (...labels) =>
  labels.map((label) => ({ label, value: label.toLowerCase() }));

const LIST = {
  filters: [
    {
      field: "status",
      label: "Status",
      type: "selectmultiple",
      options: options("Open", "Hold"),
    },
    { field: "mine", label: "Mine", type: "checkbox" },
    { field: "date", label: "Date", type: "daterange", maxDays: 10 },
    {
      field: "kind",
      label: "Kind",
      type: "select",
      options: options("Web", "App"),
      unclearable: { defaultValue: ["web"] },
    },
  ],
  sorts: [{ field: "title", label: "Title", ascendingFirst: true }],
  defaultSort: "title",
};

const answer = (count) => ({
  currentData: { count, rows: [{ _id: "1", title: "First" }] },
  isFetching: false,
});

function show(search, query = answer(25)) {
  function Table() {
    return (
      <DataTable
        label="Things"
        searchLabel="Search things"
        list={useListState(LIST)}
        query={query}
        rows={(data) => data.rows}
        columns={[
          {
            id: "title",
            header: "Title",
            cell: (row) => <RowTitle title={row.title} to="/1" />,
          },
        ]}
        empty={{ title: "No things yet" }}
      />
    );
  }
  const router = createMemoryRouter([{ path: "/", Component: Table }], {
    initialEntries: [`/${search}`],
  });
  render(<RouterProvider router={router} />);
  return router;
}

const button = (name) => screen.queryByRole("button", { name });

beforeAll(() => {
  startI18n("en");
  // A bound on a hang, not a measure of speed.
  configure({ asyncUtilTimeout: 20_000 });
  Element.prototype.scrollIntoView = () => {};
});

test("pages, and returns to the first page when the order changes", async () => {
  const router = show("?page=2");
  expect(screen.getByRole("link", { name: "First" })).toHaveAttribute(
    "href",
    "/1",
  );

  await userEvent.click(button("Next page"));
  expect(
    await screen.findByText("Displaying 21 - 25 of 25 data"),
  ).toBeVisible();

  await userEvent.click(button("Title"));
  expect(router.state.location.search).toBe("?sort=-title");
  await waitFor(() =>
    expect(screen.getByRole("columnheader")).toHaveAttribute(
      "aria-sort",
      "descending",
    ),
  );
});

test("moves from a page past the end to the last one", async () => {
  show("?page=90");
  expect(
    await screen.findByText("Displaying 21 - 25 of 25 data"),
  ).toBeVisible();
});

test("searches once typing pauses, and follows the address", async () => {
  const router = show("?page=2");
  await userEvent.type(screen.getByRole("searchbox"), "sql ");
  await waitFor(() => expect(router.state.location.search).toBe("?search=sql"));
  expect(screen.getByRole("searchbox")).toHaveValue("sql ");

  await act(() => router.navigate("/?search=xss"));
  expect(screen.getByRole("searchbox")).toHaveValue("xss");
});

test("offers to clear all from three filters, and spares the unclearable", async () => {
  const router = show("?status=open&date=2026-01-01..2026-01-02&kind=app");
  expect(button("Clear all")).toBeNull();
  expect(button("Clear filter: Kind")).toBeNull();

  await userEvent.click(screen.getByRole("checkbox", { name: "Mine" }));
  await userEvent.click(button("Clear all"));
  expect(router.state.location.search).toBe("?kind=app");
});

test("searches at once when the field is left, before a link can be followed", async () => {
  const router = show("");
  fireEvent.change(screen.getByRole("searchbox"), { target: { value: "sql" } });
  await act(async () => fireEvent.blur(screen.getByRole("searchbox")));
  expect(router.state.location.search).toBe("?search=sql");
});

test("clears one filter", async () => {
  const router = show("?status=open&status=hold&mine=true");
  await userEvent.click(button("Clear filter: Status"));
  expect(router.state.location.search).toBe("?mine=true");
});

test("shortens a date range that is too long, and says so", async () => {
  const router = show("");
  await userEvent.click(button("Date"));
  fireEvent.change(screen.getByLabelText("From"), {
    target: { value: "2026-01-01" },
  });
  fireEvent.change(screen.getByLabelText("To"), {
    target: { value: "2026-03-01" },
  });

  expect(
    await screen.findByText("The date range cannot be longer than 10 days"),
  ).toBeInTheDocument();
  expect(screen.getByLabelText("To")).toHaveValue("2026-01-10");
  expect(router.state.location.search).toContain("date=2026-01-01..2026-01-10");
  expect(button("Last month")).toBeNull();
});

test("tells an empty list from a search that finds nothing", async () => {
  show("?search=x&mine=true", answer(0));
  await userEvent.click(button("Clear search and filters"));
  expect(await screen.findByText("No things yet")).toBeVisible();
});

test("shows a failure rather than the rows of an earlier request", async () => {
  let retries = 0;
  show("", {
    data: answer(25).currentData,
    error: { message: "Offline" },
    refetch: () => retries++,
  });
  expect(screen.getByRole("alert")).toHaveTextContent("Offline");
  expect(screen.queryByRole("table")).toBeNull();

  await userEvent.click(button("Try again"));
  expect(retries).toBe(1);
});

test("keeps a change that has not reached the address when another follows", async () => {
  const router = show("");
  fireEvent.click(screen.getByRole("checkbox", { name: "Mine" }));
  expect(screen.getByRole("checkbox", { name: "Mine" })).toBeChecked();
  fireEvent.click(button("Title"));

  await waitFor(() =>
    expect(router.state.location.search).toBe("?mine=true&sort=-title"),
  );
});
