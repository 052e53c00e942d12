import { render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { startI18n } from "../../texts";
import { RichTextView } from "./rich-text-view";

startI18n("en");

function show(blocks, sign = async ({ url }) => `${url}?signed`) {
  return render(<RichTextView value={{ blocks }} sign={sign} />).container;
}
const paragraph = (text, marks?) => ({
  type: "paragraph",
  data: { text, marks },
});
const file = (name, content_type) => ({
  type: "attaches",
  data: { file: { url: "/f", name, content_type } },
});

test("markup is text, and hidden characters show", () => {
  const page = show([paragraph("<script>x</script>\0\x1b\u202e\rb\r\n")]);
  expect(page.querySelector("script")).toBeNull();
  expect(page.textContent).toBe("<script>x</script>␀␛<U+202E>␍b\r\n");
});

test("marks may overlap and overrun the text", () => {
  const page = show([
    paragraph("abcd", [
      { type: "italic", from: 1, to: 99 },
      { type: "bold", from: 0, to: 2 },
      { type: "code", from: 3, to: 1 },
    ]),
  ]);
  expect(page.querySelector("p").innerHTML).toBe(
    "<strong>a</strong><strong><em>b</em></strong><em>c</em><em>d</em>",
  );
});

test("only a web or mail address is a link", () => {
  show([
    paragraph("ab", [
      { type: "link", from: 0, to: 1, href: "javascript:alert(1)" },
      { type: "link", from: 1, to: 2, href: "https://a.test/" },
    ]),
  ]);
  expect(screen.getByRole("link")).toHaveTextContent("b");
  expect(screen.getByRole("link").rel).toBe("noopener noreferrer nofollow");
});

test("headings fit under the page's own, whatever their levels", () => {
  show(
    [4, 1, 6, 3, 1].map((level) => ({
      type: "header",
      data: { level, text: "x" },
    })),
  );
  const ranks = screen.getAllByRole("heading").map(({ tagName }) => tagName);
  expect(ranks).toEqual(["H3", "H3", "H4", "H4", "H3"]);
});

test("lists nest by depth and count from their start", () => {
  const data = { style: "ordered", items: ["a", "b", "c"], depths: [0, 5, 0] };
  show([{ type: "list", data: { ...data, start: 4 } }]);
  const [outer, inner] = screen.getAllByRole("list");
  expect([outer.start, outer.children.length]).toEqual([4, 2]);
  expect(within(inner).getByRole("listitem")).toHaveTextContent("b");
});

test("a ragged table is filled out", () => {
  const content = [["a"], ["b", "c"]];
  show([{ type: "table", data: { withHeadings: true, content } }]);
  expect(screen.getAllByRole("columnheader")).toHaveLength(2);
  expect(screen.getAllByRole("cell")).toHaveLength(2);
});

test("one very wide row does not widen thousands of others", () => {
  const content = [Array(50_000).fill("x"), ...Array(50_000).fill([])];
  const page = show([{ type: "table", data: { content } }]);
  expect(page.querySelectorAll("td")).toHaveLength(200 * 30);
});

test("a long list comes in parts", async () => {
  const items = Array(300).fill("x");
  const page = show([{ type: "list", data: { style: "unordered", items } }]);
  expect(page.querySelectorAll("li")).toHaveLength(200);
  await userEvent.click(screen.getByText("Show more (100 left)"));
  expect(page.querySelectorAll("li")).toHaveLength(300);
});

test.each(["line\r\n", "😀x"])("2 MB of %j is all there", (piece) => {
  const code = piece.repeat(2_000_000 / piece.length);
  const page = show([{ type: "code", data: { code } }]);
  expect(page.querySelector("code").textContent === code).toBe(true);
});

test("copying gives the stored characters, not their escapes", async () => {
  const user = userEvent.setup();
  show([{ type: "code", data: { code: "a\0\r\n" } }]);
  await user.click(screen.getByRole("button", { name: "Copy" }));
  expect(await navigator.clipboard.readText()).toBe("a\0\r\n");
});

test("a picture is previewed", async () => {
  show([file("a.png", "image/png")]);
  expect(await screen.findByAltText("a.png")).toHaveAttribute(
    "src",
    "/f?signed",
  );
});

test("any other file is signed only when it is asked for", async () => {
  const sign = jest.fn().mockRejectedValue(new Error());
  show([file("a.svg", "image/svg+xml")], sign);
  expect(sign).not.toHaveBeenCalled();

  await userEvent.click(screen.getByRole("button", { name: "Download a.svg" }));
  expect(sign).toHaveBeenCalledTimes(1);
  await waitFor(() =>
    expect(screen.getByRole("alert")).toHaveTextContent("could not be fetched"),
  );
});
