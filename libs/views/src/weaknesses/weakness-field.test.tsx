import { startI18n } from "@ronda/ui";
import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useState } from "react";
import { WeaknessField } from "./weakness-field";

function Form() {
  const [value, setValue] = useState(null);
  return (
    <>
      <WeaknessField value={value} onChange={setValue} />
      <output>{value}</output>
    </>
  );
}

beforeAll(() => startI18n("en"));

test.each([
  ["ssrf{Enter}", "CWE-918", "Server-side request forgery (SSRF) · CWE-918"],
  ["cwe 1234{Enter}", "CWE-1234", "CWE-1234"],
  ["89{Tab}", "CWE-89", "SQL injection (SQLi) · CWE-89"],
])("typing %s chooses %s", async (keys, id, shown) => {
  render(<Form />);
  const field = screen.getByRole("combobox", { name: "Weakness" });

  await userEvent.type(field, keys);

  expect(screen.getByText(id, { selector: "output" })).toBeInTheDocument();
  expect(field).toHaveValue(shown);
});
