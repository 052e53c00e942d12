import { render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useForm } from "react-hook-form";
import { startI18n } from "../texts";
import { NewPasswordField } from "./new-password-field";
import { withPasswordRule } from "./with-password-rule";

beforeAll(() => startI18n("en"));

function open() {
  const sent: string[] = [];
  function Form() {
    const { control, handleSubmit } = useForm<{ password: string }>({
      resolver: withPasswordRule((values) => ({ values, errors: {} })),
      defaultValues: { password: "" },
    });
    return (
      <form onSubmit={handleSubmit(({ password }) => sent.push(password))}>
        <NewPasswordField name="password" control={control} />
        <button>Save</button>
      </form>
    );
  }
  render(<Form />);
  return { sent, field: screen.getByLabelText<HTMLInputElement>("Password") };
}

const press = (name: string) =>
  userEvent.click(screen.getByRole("button", { name }));

const checklist = () =>
  screen.getAllByRole("listitem").map((item) => item.textContent);

test("the checklist and the meter follow what is typed", async () => {
  const { field } = open();

  await userEvent.type(field, "abc");
  expect(checklist()).toEqual([
    "Not metMin. 8 Characters",
    "Not metUppercase",
    "MetLowercase",
  ]);
  await screen.findByText("Very Weak");

  await userEvent.type(field, "-Lampu-Kopi-Jalan-47");
  expect(screen.getAllByRole("img", { name: "Met" })).toHaveLength(3);
  await screen.findByText("Very Strong");
});

test.each([
  ["lampu-kopi-jalan-47", /an uppercase and a lowercase letter/],
  ["Password123", /too easy to guess/],
])("%s is refused at the field", async (password, problem) => {
  const { field, sent } = open();
  await userEvent.type(field, password);
  await press("Save");

  await waitFor(() => expect(field).toHaveAccessibleDescription(problem));
  expect(field).toHaveFocus();
  expect(sent).toEqual([]);
});

test("a generated password is shown, and passes the rule", async () => {
  const { field, sent } = open();
  expect(field).toHaveAttribute("type", "password");
  expect(field).toHaveAttribute("autocomplete", "new-password");

  await press("Generate");
  expect(field).toHaveAttribute("type", "text");
  expect(field).toHaveAccessibleDescription(/Save this password/);
  expect(sent).toEqual([]);

  await press("Save");
  await waitFor(() => expect(sent).toEqual([field.value]));
});
