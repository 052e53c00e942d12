import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import { Form } from "@ronda/ui";
import { showRefusalIn } from "@ronda/views";
import type { ReactNode } from "react";
import {
  useFormState,
  type FieldValues,
  type UseFormReturn,
} from "react-hook-form";
import { SupportLine } from "./support-line";

/** A submit handler that shows a refusal at its field, or else above the form. */
export function submitting<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  send: (values: Values) => Promise<unknown>,
) {
  return form.handleSubmit((values) => send(values).catch(showRefusalIn(form)));
}

interface FlowFormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  send: (values: Values) => Promise<unknown>;
  children: ReactNode;
}

export function FlowForm<Values extends FieldValues>(
  props: FlowFormProps<Values>,
) {
  const { form, send, children } = props;
  const { root } = useFormState({ control: form.control }).errors;

  return (
    <Form form={form} onSubmit={submitting(form, send)}>
      {root && (
        <Alert severity="error">
          {root.message} {root.type === "suspended" && <SupportLine />}
        </Alert>
      )}
      {children}
    </Form>
  );
}

export function SubmitButton({ children }: { children: string }) {
  const { isSubmitting } = useFormState();
  return (
    <Button
      type="submit"
      variant="contained"
      size="large"
      loading={isSubmitting}
    >
      {children}
    </Button>
  );
}
