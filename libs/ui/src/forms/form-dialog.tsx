import type { ComponentProps } from "react";
import {
  FormProvider,
  useFormState,
  type FieldValues,
  type UseFormReturn,
} from "react-hook-form";
import { ConfirmDialog } from "./confirm-dialog";

interface FormDialogProps<Values extends FieldValues, Output> extends Omit<
  ComponentProps<typeof ConfirmDialog>,
  "open" | "loading" | "onConfirm"
> {
  /** Leave it out, and mount the dialog to open it with a fresh form. */
  open?: boolean;
  form: UseFormReturn<Values, unknown, Output>;
  /** Gets valid values. The dialog is busy until its promise settles. */
  onSubmit: (values: Output) => unknown;
}

/** A dialog around a form. The fields inside it need no `control`. */
export function FormDialog<Values extends FieldValues, Output = Values>({
  open = true,
  form,
  onSubmit,
  ...props
}: FormDialogProps<Values, Output>) {
  const { isSubmitting, isDirty } = useFormState({ control: form.control });

  return (
    <FormProvider {...form}>
      <ConfirmDialog
        {...props}
        open={open}
        loading={isSubmitting}
        holdsInput={isDirty}
        onConfirm={form.handleSubmit((values) => onSubmit(values))}
      />
    </FormProvider>
  );
}
