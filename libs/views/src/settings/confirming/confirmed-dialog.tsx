import { FormDialog } from "@ronda/ui";
import type { ReactNode } from "react";
import type { z } from "zod";
import { CurrentPasswordField } from "./current-password-field";
import { Refusal, showRefusalIn } from "./refusal";
import { useConfirmedForm, type ExtraRule } from "./use-confirmed-form";

interface ConfirmedDialogProps<Body extends z.ZodObject> {
  title: string;
  description: ReactNode;
  confirmLabel: string;
  destructive?: boolean;
  body: Body;
  withRule?: ExtraRule<Body>;
  /** Uses `callApi`: a mutation would pass the secrets through the store. */
  onSubmit: (body: z.input<Body>) => Promise<unknown>;
  onClose: () => void;
  /** The fields of `body` besides the password. */
  children?: ReactNode;
}

/** A change that the person confirms with their password. Mount it to open it. */
export function ConfirmedDialog<Body extends z.ZodObject>(
  props: ConfirmedDialogProps<Body>,
) {
  const { body, withRule, onSubmit, children, ...dialog } = props;
  const form = useConfirmedForm(body, withRule);

  return (
    <FormDialog
      {...dialog}
      form={form}
      onSubmit={(values) => onSubmit(values).catch(showRefusalIn(form))}
    >
      <Refusal />
      <CurrentPasswordField />
      {children}
    </FormDialog>
  );
}
