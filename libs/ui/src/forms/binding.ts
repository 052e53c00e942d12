import type { Control, FieldPath, FieldValues } from "react-hook-form";

/** What ties an input to a field of a form. */
export interface Binding<Values extends FieldValues, Output> {
  name: FieldPath<Values>;
  /** Not needed inside a `FormProvider`. */
  control?: Control<Values, unknown, Output>;
}
