import Button, { type ButtonProps } from "@mui/material/Button";
import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { grantCredit } from "@ronda/contract";
import { ENGAGEMENT_LIMITS } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import {
  DecimalField,
  FormDialog,
  FormRadioCards,
  FormTextField,
} from "@ronda/ui";
import { useState } from "react";
import { useForm, useWatch } from "react-hook-form";
import { z } from "zod";
import { useGrantCredit } from "../endpoints";
import { useTexts } from "./texts";

const DIRECTIONS = ["grant", "takeBack"] as const;

interface Values {
  direction: (typeof DIRECTIONS)[number];
  days: number | null;
  note: string;
}

const resolver = contractResolver<Values>(
  grantCredit.body.extend({
    days: z.int().min(1).max(ENGAGEMENT_LIMITS.credit),
  }),
);

export function GrantButton({
  companyId,
  variant,
}: { companyId: string } & Pick<ButtonProps, "variant">) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button variant={variant} onClick={() => setOpen(true)}>
        {t("grantCredit")}
      </Button>
      {isOpen && (
        <GrantDialog companyId={companyId} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function GrantDialog(props: { companyId: string; onClose: () => void }) {
  const { companyId: id, onClose } = props;
  const t = useTexts();
  const [send] = useGrantCredit();
  const form = useForm<Values>({
    defaultValues: { direction: "grant", days: null, note: "" },
    resolver,
  });
  const direction = useWatch({ control: form.control, name: "direction" });

  async function submit({ days, note }: Values) {
    const change = (direction === "grant" ? 1 : -1) * (days ?? 0);
    const { data, error } = await send({
      params: { id },
      body: { days: change, note },
    });
    if (!data) return showFieldErrors(form, error);
    toast.success(t("changed", { count: data.balance }));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("grantCredit")}
      confirmLabel={t(direction)}
      onSubmit={submit}
      onClose={onClose}
    >
      <FormRadioCards
        name="direction"
        label={t("direction")}
        options={DIRECTIONS.map((value) => ({
          value,
          label: t(value),
          hint: t(`${value}Hint`),
        }))}
      />
      <DecimalField name="days" label={t("days")} autoFocus />
      <FormTextField name="note" label={t("note")} helperText={t("noteHint")} />
    </FormDialog>
  );
}
