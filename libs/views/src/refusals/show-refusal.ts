import { isApiError, showFieldErrors } from "@ronda/api-client";
import { toast } from "@ronda/notifications";
import type { FieldValues, UseFormReturn } from "react-hook-form";

/** At the field that it concerns, or else as a toast. */
export function showRefusal<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  error: unknown,
): void {
  if (isApiError(error) && !showFieldErrors(form, error))
    toast.error(error.message);
}
