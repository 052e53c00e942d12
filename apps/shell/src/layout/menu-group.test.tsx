import { startI18n } from "@ronda/ui";
import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { MemoryRouter } from "react-router-dom";
import { MenuGroup } from "./menu-group";
import { MenuLink } from "./menu-link";

function renderGroup(count) {
  startI18n("en");
  const entry = {
    path: "/dc/bounty/submission",
    title: { en: "Submissions", id: "Temuan" },
    icon: () => null,
    useBadge: () => count,
  };
  render(
    <MemoryRouter>
      <MenuGroup title="Bounty" isRail={false}>
        <MenuLink entry={entry} isCurrent={false} isRail={false} />
      </MenuGroup>
    </MemoryRouter>,
  );
}

test.each([
  [0, "Submissions"],
  [99, "Submissions 99"],
  [100, "Submissions 99+"],
])("a count of %d reads %j", (count, name) => {
  renderGroup(count);

  expect(screen.getByRole("link")).toHaveAccessibleName(name);
});

test("a group folds its entries away", async () => {
  renderGroup();

  await userEvent.click(screen.getByRole("button", { expanded: true }));

  expect(screen.queryByRole("link")).toBeNull();
});
