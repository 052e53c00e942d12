import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { createFormControl, useForm } from "react-hook-form";
import { startI18n } from "../../texts";
import { CurrencyField } from "./currency-field";
import { DecimalField } from "./decimal-field";

function show(Field, { amount = null, ...limits } = {}) {
  const form = createFormControl({ defaultValues: { amount } });
  function Form() {
    const { control } = useForm({ formControl: form.formControl });
    return <Field name="amount" control={control} {...limits} />;
  }
  render(<Form />);
  const input = screen.getByRole("textbox");
  return { form, input, value: () => form.getValues("amount") };
}

const at = (place) => ({
  initialSelectionStart: place,
  initialSelectionEnd: place,
});

beforeAll(() => startI18n("en"));

describe("CurrencyField", () => {
  test.each([
    ["1250000", "1.250.000", 1_250_000],
    ["1.250.000", "1.250.000", 1_250_000],
    ["1.250.000,00", "1.250.000", 1_250_000],
    ["1,250,000.00", "1.250.000", 1_250_000],
    ["Rp 12a-5", "125", 125],
    ["007", "7", 7],
    ["5{Backspace}", "", null],
  ])("typing %j leaves %j", async (keys, text, amount) => {
    const { input, value } = show(CurrencyField);
    await userEvent.type(input, keys);
    expect(value()).toBe(amount);
    await userEvent.tab();
    expect(input).toHaveValue(text);
  });

  test.each([
    [1, "99", "199.250.000", 3],
    [3, "x", "1.250.000", 3],
    [3, ",", "1.250.000", 3],
    [6, "{Backspace}", "125.000", 3],
    [1, "{Delete}", "150.000", 1],
    [1, "{Backspace}2", "2.250.000", 1],
    [3, "{Backspace}", "150.000", 1],
  ])("at place %i, %j gives %j", async (place, keys, text, caret) => {
    const { input } = show(CurrencyField, { amount: 1_250_000 });
    await userEvent.type(input, keys, at(place));
    expect(input).toHaveValue(text);
    expect(input.selectionStart).toBe(caret);
  });

  test("keeps the zeros while the first digit is replaced", async () => {
    const { input, value } = show(CurrencyField, { amount: 1_000_000 });
    await userEvent.type(input, "{Backspace}2", at(1));
    expect(value()).toBe(2_000_000);
  });

  test.each([
    ["Rp 1.250.000,00", 1_250_000, "Rp"],
    ["1,250,000.00", 1_250_000, "Rp"],
    ["1.250.000,50", 75, /whole rupiah/],
    ["1,5 juta", 75, /whole rupiah/],
  ])("pasting %j after 75 gives %i", async (text, amount, said) => {
    const { input, value } = show(CurrencyField, { amount: 75 });
    await userEvent.click(input);
    await userEvent.paste(text);
    expect(value()).toBe(amount);
    expect(screen.getByText(said)).toBeVisible();
  });

  test("says so when typed cents are dropped", async () => {
    const { input } = show(CurrencyField);
    await userEvent.type(input, "500,75{Enter}");
    expect(input).toHaveValue("500");
    expect(input).toHaveAccessibleDescription(/whole rupiah/);
  });

  test("caps at once, and raises only when typing ends", async () => {
    const { input, value } = show(CurrencyField, { min: 1000, max: 50_000 });
    await userEvent.type(input, "6");
    expect(input).toHaveValue("6");
    expect(value()).toBe(1000);
    await userEvent.tab();
    expect(input).toHaveValue("1.000");
    expect(input).toHaveAccessibleDescription(
      "Raised to the minimum, Rp 1.000.",
    );

    await userEvent.type(input, "00");
    expect(input).toHaveValue("50.000");
    expect(value()).toBe(50_000);
    expect(input).toHaveAccessibleDescription(
      "Lowered to the maximum, Rp 50.000.",
    );
  });

  test("follows a reset of the form", async () => {
    const { form, input } = show(CurrencyField);
    await userEvent.type(input, "12");
    act(() => form.reset({ amount: 3000 }));
    expect(input).toHaveValue("3.000");
  });
});

describe("DecimalField", () => {
  test.each([
    ["7,456", "7,46", 7.46],
    ["7.5", "7,5", 7.5],
    ["0", "0,1", 0.1],
    ["11", "10", 10],
  ])("typing %j between 0,1 and 10 leaves %j", async (keys, text, number) => {
    const { input, value } = show(DecimalField, { min: 0.1, max: 10 });
    await userEvent.type(input, keys);
    await userEvent.tab();
    expect(input).toHaveValue(text);
    expect(value()).toBe(number);
  });

  test("keeps text that is not a number, and gives the form none", async () => {
    const { input, value } = show(DecimalField);
    await userEvent.type(input, "1.250");
    await userEvent.tab();
    expect(input).toHaveValue("1.250");
    expect(input).toBeInvalid();
    expect(value()).toBeNaN();
  });
});
