import { store } from "@ronda/api-client";
import { RondaThemeProvider, startI18n } from "@ronda/ui";
import { fireEvent, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { Provider } from "react-redux";
import { MemoryRouter } from "react-router-dom";
import { SiteBar } from "./site-bar";

const button = (name) => screen.getByRole("button", { name });
const link = (name) => screen.queryByRole("link", { name });
const isLocked = () =>
  getComputedStyle(document.documentElement).overflow === "hidden";

function isHiddenAt(pageYOffset) {
  fireEvent.scroll(window, { target: { pageYOffset } });
  const bar = getComputedStyle(screen.getByRole("banner"));
  return bar.getPropertyValue("translate") !== "none";
}

beforeEach(() => {
  startI18n("en");
  render(
    <Provider store={store}>
      <RondaThemeProvider>
        <MemoryRouter>
          <SiteBar />
          <p>The page</p>
        </MemoryRouter>
      </RondaThemeProvider>
    </Provider>,
  );
});

test("a click opens one section at a time, and the same section closes it", async () => {
  await userEvent.click(button("Products"));
  expect(link(/^Bug bounty/)).toHaveAttribute("href", "/public/bug-bounty");
  expect(isLocked()).toBe(true);

  await userEvent.click(button("Services"));
  expect(link(/^Bug bounty/)).toBeNull();
  expect(link(/^Penetration testing/)).toBeVisible();

  await userEvent.click(button("Services"));
  expect(link(/^Penetration testing/)).toBeNull();
  expect(isLocked()).toBe(false);
});

test.each([
  ["a click outside", () => screen.getByText("The page")],
  ["following a link", () => link(/^Bug bounty/)],
])("%s closes it, and frees the page", async (_, target) => {
  await userEvent.click(button("Products"));
  await userEvent.click(target());

  expect(button("Products")).toHaveAttribute("aria-expanded", "false");
  expect(isLocked()).toBe(false);
});

test("Tab goes into an open section, and leaving the menu closes it", async () => {
  await userEvent.click(button("Products"));
  await userEvent.tab();
  expect(link(/^Bug bounty/)).toHaveFocus();

  await userEvent.keyboard("{Shift>}{Tab}{Tab}{Tab}{/Shift}");
  expect(link("Ronda")).toHaveFocus();
  expect(link(/^Bug bounty/)).toBeNull();
});

test("the bar hides on the way down, and shows on the way up, at the top or with a menu open", async () => {
  expect([400, 300, 600, 0].map(isHiddenAt)).toEqual([
    true,
    false,
    true,
    false,
  ]);

  await userEvent.click(button("Tools"));
  expect(isHiddenAt(900)).toBe(false);
});

test("the logo leads a visitor to the home page", () => {
  expect(link("Ronda")).toHaveAttribute("href", "/public/home");
});
