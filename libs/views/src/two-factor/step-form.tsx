import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { Form } from "@ronda/ui";
import type { ReactNode } from "react";
import {
  useFormState,
  type FieldValues,
  type UseFormReturn,
} from "react-hook-form";
import { Refusal, showRefusalIn } from "../settings/confirming";
import { useTexts } from "./texts";

interface StepFormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  instruction: string;
  submitLabel: string;
  disabled?: boolean;
  onSubmit: (values: Values) => Promise<unknown>;
  onCancel?: () => void;
  children: ReactNode;
}

export function StepForm<Values extends FieldValues>(
  props: StepFormProps<Values>,
) {
  const { form, onSubmit, onCancel } = props;
  const t = useTexts();
  const { isSubmitting } = useFormState({ control: form.control });

  return (
    <Form
      form={form}
      onSubmit={form.handleSubmit((values) =>
        onSubmit(values).catch(showRefusalIn(form)),
      )}
    >
      <Typography color="textSecondary">{props.instruction}</Typography>
      <Refusal />
      {props.children}
      <Box sx={{ display: "flex", justifyContent: "flex-end", gap: 1 }}>
        {onCancel && (
          <Button variant="outlined" disabled={isSubmitting} onClick={onCancel}>
            {t("cancel")}
          </Button>
        )}
        <Button
          type="submit"
          variant="contained"
          disabled={props.disabled}
          loading={isSubmitting}
        >
          {props.submitLabel}
        </Button>
      </Box>
    </Form>
  );
}
