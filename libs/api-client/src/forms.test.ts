import { act, renderHook } from "@testing-library/react";
import { useForm } from "react-hook-form";
import { z } from "zod";
import { contractResolver, showFieldErrors } from "./forms";

const Body = z.object({
  title: z.string().trim().min(1),
  content: z.object({ lines: z.array(z.string().max(3)) }),
});

function formWith(defaultValues) {
  const { result } = renderHook(() => {
    const form = useForm({ defaultValues, resolver: contractResolver(Body) });
    form.register("title");
    form.register("content");
    return { form, errors: form.formState.errors };
  });
  return result;
}

test("each problem shows at the input that holds it", async () => {
  const result = formWith({ title: " ", content: { lines: ["ok", "long"] } });

  await act(() => result.current.form.handleSubmit(() => {})());

  expect(result.current.errors).toMatchObject({
    title: { message: "This field is required." },
    content: { message: "At most 3 characters." },
  });
});

test("valid values are handed on as typed", async () => {
  const typed = { title: " XSS ", content: { lines: [] } };
  const result = formWith(typed);
  let sent;

  await act(() =>
    result.current.form.handleSubmit((values) => (sent = values))(),
  );

  expect(sent).toEqual(typed);
});

test.each([
  ["content.lines.0", { content: "Refused." }],
  ["title", { title: "Refused." }],
  ["title_suffix", {}],
])("a 422 on %s shows as %j", (field, expected) => {
  const result = formWith({ title: "XSS", content: { lines: [] } });
  const errors = [{ field, message: "Refused." }];
  let wasShown;

  act(() => {
    wasShown = showFieldErrors(result.current.form, {
      status: 422,
      message: "Invalid.",
      errors,
    });
  });

  const shown = Object.entries(result.current.errors).map(
    ([name, { message }]) => [name, message],
  );
  expect(Object.fromEntries(shown)).toEqual(expected);
  expect(wasShown).toBe(shown.length > 0);
});
