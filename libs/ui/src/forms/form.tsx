import Stack, { type StackProps } from "@mui/material/Stack";
import type { FormEventHandler } from "react";
import {
  FormProvider,
  type FieldValues,
  type UseFormReturn,
} from "react-hook-form";

interface FormProps<Values extends FieldValues, Output> extends Pick<
  StackProps,
  "spacing" | "sx" | "children"
> {
  form: UseFormReturn<Values, unknown, Output>;
  onSubmit: FormEventHandler;
}

/** A column of fields, which need no `control`. The resolver checks them. */
export function Form<Values extends FieldValues, Output = Values>({
  form,
  ...props
}: FormProps<Values, Output>) {
  return (
    <FormProvider {...form}>
      <Stack component="form" noValidate spacing={2} useFlexGap {...props} />
    </FormProvider>
  );
}
