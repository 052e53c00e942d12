import { contractResolver } from "@ronda/api-client";
import { RegulatorTerms, type Regulator } from "@ronda/contract";
import { REGULATOR_SCOPES } from "@ronda/domain";
import {
  DecimalField,
  FormDialog,
  FormRadioCards,
  FormTextField,
} from "@ronda/ui";
import { showRefusal } from "@ronda/views";
import { useForm } from "react-hook-form";
import { useChange, useCreate } from "./endpoints";
import { useTexts } from "./texts";

interface RegulatorDialogProps {
  /** Left out for a new one. */
  regulator?: Regulator;
  onClose: () => void;
}

export function RegulatorDialog({ regulator, onClose }: RegulatorDialogProps) {
  const t = useTexts();
  const [create] = useCreate();
  const [change] = useChange();
  const form = useForm<RegulatorTerms>({
    defaultValues: regulator ?? { name: "", scope: "breach" },
    resolver: contractResolver(RegulatorTerms),
  });

  async function save(body: RegulatorTerms) {
    const { error } = await (regulator
      ? change({ params: { id: regulator._id }, body })
      : create({ body }));
    if (error) showRefusal(form, error);
    else onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t(regulator ? "editTitle" : "add")}
      description={regulator && t("started")}
      confirmLabel={t("save")}
      onSubmit={save}
      onClose={onClose}
    >
      <FormTextField autoFocus name="name" label={t("name")} />
      <DecimalField
        name="hours"
        label={t("hours")}
        helperText={t("hoursHint")}
      />
      <FormRadioCards
        name="scope"
        label={t("scope")}
        options={REGULATOR_SCOPES.map((value) => ({
          value,
          label: t(value),
          hint: t(`${value}Hint`),
        }))}
      />
    </FormDialog>
  );
}
