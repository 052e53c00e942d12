import { act, fireEvent, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useState } from "react";
import { startI18n } from "../texts";
import { Upload } from "./upload";

startI18n("en");
Element.prototype.scrollIntoView = () => {};

const MB = 1024 * 1024;

function fileOf(name, size = 1, type = "image/png") {
  return new File([new Uint8Array(size)], name, { type });
}

function setUp(rules = {}) {
  const sent = [];
  const onSubmit = jest.fn();
  const upload = ({ name }, options) =>
    new Promise((resolve, fail) => {
      sent.push({
        ...options,
        fail,
        finish: () => resolve({ url: name, name }),
      });
    });

  function Form() {
    const [value, onChange] = useState([]);
    const field = { value, onChange, upload, sign: jest.fn(), ...rules };
    return (
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(value.map(({ name }) => name));
        }}
      >
        <Upload label="Files" {...field} />
        <button>Send</button>
      </form>
    );
  }
  render(<Form />);
  return { sent, onSubmit };
}

const press = (name) => userEvent.click(screen.getByRole("button", { name }));
const drop = (...files) =>
  fireEvent.drop(screen.getByText(/^Choose/), { dataTransfer: { files } });

test.each([
  [{}, [fileOf("a", 5 * MB)], 0, "a: Picture size can not exceed 5MB."],
  [{}, [fileOf("a", 1, "text/html")], 0, "a: Choose a PNG"],
  [
    { maxFiles: 1 },
    [fileOf("a", 5 * MB - 1), fileOf("b")],
    1,
    "b: Number of files uploaded exceeded limit.",
  ],
  [
    { anyType: true, maxBytes: MB },
    [fileOf("a", MB + 1), fileOf("b", MB, "video/mp4")],
    1,
    "a: File size can not exceed 1MB.",
  ],
])("with %j, refuses what it must", (rules, files, taken, message) => {
  const { sent } = setUp(rules);
  drop(...files);
  expect(screen.getByRole("alert")).toHaveTextContent(message);
  expect(sent).toHaveLength(taken);
});

test("holds its form back until every file is uploaded", async () => {
  const { sent, onSubmit } = setUp();
  drop(fileOf("a"), fileOf("b"));
  act(() => sent[0].onProgress(0.4));
  expect(screen.getByLabelText("Uploading a")).toHaveValue(40);

  await press("Send");
  expect(onSubmit).not.toHaveBeenCalled();
  expect(screen.getByText(/not uploaded yet/)).toBeVisible();

  await act(async () => sent.forEach(({ finish }) => finish()));
  await press("Send");
  expect(onSubmit).toHaveBeenCalledWith(["a", "b"]);
});

test("a failed upload says why and can be retried", async () => {
  const { sent, onSubmit } = setUp();
  drop(fileOf("a"));
  await act(async () => sent[0].fail({ message: "No connection." }));
  expect(screen.getByRole("alert")).toHaveTextContent("No connection.");

  await press("Retry");
  await act(async () => sent[1].finish());
  await press("Send");
  expect(onSubmit).toHaveBeenCalledWith(["a"]);
});

test("removing a file drops it, and cancels it if it is on its way", async () => {
  const { sent, onSubmit } = setUp();
  drop(fileOf("a"), fileOf("b"));
  await act(async () => sent[0].finish());
  await press("Remove a");
  await press("Remove b");
  expect(sent[1].signal.aborted).toBe(true);

  await press("Send");
  expect(onSubmit).toHaveBeenCalledWith([]);
});
