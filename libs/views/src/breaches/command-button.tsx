import Button, { type ButtonProps } from "@mui/material/Button";
import { contractResolver } from "@ronda/api-client";
import { visibleText } from "@ronda/domain";
import { FormDialog } from "@ronda/ui";
import { useState, type ReactNode } from "react";
import { useForm, type DefaultValues, type FieldValues } from "react-hook-form";
import type { z } from "zod";
import { showRefusal } from "../refusals";

interface CommandProps<Body extends FieldValues> {
  label: string;
  /** What it acts on, where the page has several. */
  subject?: string;
  description?: string;
  confirmLabel?: string;
  destructive?: boolean;
  schema: z.ZodType<unknown, Body>;
  /** Asked each time that the dialog opens. */
  defaults: () => DefaultValues<Body>;
  send: (body: Body) => Promise<{ error?: unknown }>;
  /** The form's fields. */
  children: ReactNode;
}

/** A button that asks for a command's body in a dialog, and sends it. */
export function CommandButton<Body extends FieldValues>(
  props: CommandProps<Body> & Pick<ButtonProps, "variant" | "size">,
) {
  const { label, subject, variant = "outlined", size } = props;
  const [isOpen, setOpen] = useState(false);
  const title = subject ? `${label}: ${visibleText(subject)}` : label;

  return (
    <>
      <Button
        variant={variant}
        size={size}
        aria-label={title}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && (
        <CommandDialog
          {...props}
          title={title}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

function CommandDialog<Body extends FieldValues>(
  props: CommandProps<Body> & { title: string; onClose: () => void },
) {
  const form = useForm<Body>({
    defaultValues: props.defaults(),
    resolver: contractResolver(props.schema),
  });

  async function submit(body: Body) {
    const { error } = await props.send(body);
    if (error) showRefusal(form, error);
    else props.onClose();
  }

  return (
    <FormDialog
      form={form}
      title={props.title}
      description={props.description}
      confirmLabel={props.confirmLabel ?? props.label}
      destructive={props.destructive}
      onSubmit={submit}
      onClose={props.onClose}
    >
      {props.children}
    </FormDialog>
  );
}
