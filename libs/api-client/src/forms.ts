import { toNestErrors } from "@hookform/resolvers";
import { fieldErrorsOf } from "@ronda/contract";
import type {
  FieldErrors,
  FieldPath,
  FieldValues,
  Resolver,
  UseFormReturn,
} from "react-hook-form";
import type { z } from "zod";
import { isApiError } from "./api-error";
import { currentLanguage } from "./connection";

/**
 * Checks a form against a contract's schema, with the messages that the server
 * would give. The values stay as typed, which is what the endpoint takes.
 */
export function contractResolver<Values extends FieldValues>(
  schema: z.ZodType,
): Resolver<Values> {
  return (values, _, options) => {
    const { error } = schema.safeParse(values, { reportInput: true });
    if (!error) return { values, errors: {} };

    const errors: FieldErrors = {};
    for (const { field, message } of fieldErrorsOf(error, currentLanguage())) {
      const name = holderOf(field, options.names ?? []) ?? field;
      errors[name] ??= { type: "contract", message };
    }
    return { values: {}, errors: toNestErrors(errors, options) };
  };
}

/**
 * Puts a 422's errors at their fields and focuses the first. Returns whether
 * the form had a field for any of them.
 */
export function showFieldErrors<Values extends FieldValues, Output>(
  form: Pick<UseFormReturn<Values, unknown, Output>, "control" | "setError">,
  error: unknown,
): boolean {
  const names = [...form.control._names.mount];
  const problems = isApiError(error) ? (error.errors ?? []) : [];
  const shown = new Set<string>();

  for (const { field, message } of problems) {
    const name = holderOf(field, names);
    if (!name || shown.has(name)) continue;
    form.setError(
      name as FieldPath<Values>,
      { type: "server", message },
      { shouldFocus: shown.size === 0 },
    );
    shown.add(name);
  }
  return shown.size > 0;
}

/** A problem deep inside a value, as in `content.blocks.3`, is its input's. */
function holderOf(field: string, names: string[]): string | undefined {
  return names.find((name) => `${field}.`.startsWith(`${name}.`));
}
