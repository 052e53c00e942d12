import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { startI18n } from "../texts";
import { DialogTable, useDialogPaging } from "./dialog-table";

const ROWS = Array.from({ length: 25 }, (_, row) => ({
  _id: `Row ${row + 1}`,
}));

function Things() {
  const paging = useDialogPaging();
  const rows = ROWS.slice(paging.offset, paging.offset + paging.limit);
  return (
    <DialogTable
      title="Things"
      paging={paging}
      query={{ currentData: { rows, count: ROWS.length } }}
      rows={(data) => data.rows}
      columns={[{ id: "name", header: "Name", cell: (row) => row._id }]}
      empty={{ title: "No things" }}
    />
  );
}

test("pages by limit and offset, and starts over with a new page size", async () => {
  startI18n("en");
  Element.prototype.scrollIntoView = () => {};
  render(<Things />);

  await userEvent.click(screen.getByRole("button", { name: "Page 3" }));
  expect(screen.getAllByRole("cell")[0]).toHaveTextContent("Row 21");
  expect(screen.getByText("Displaying 21 - 25 of 25 data")).toBeVisible();

  await userEvent.click(screen.getByRole("combobox"));
  await userEvent.click(screen.getByRole("option", { name: "20 / page" }));
  expect(screen.getByText("Displaying 1 - 20 of 25 data")).toBeVisible();
});
