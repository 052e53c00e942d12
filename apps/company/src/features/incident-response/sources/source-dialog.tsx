import { contractResolver, showFieldErrors } from "@ronda/api-client";
import {
  AlertSourceFields,
  type AlertSource,
  type KeyedSource,
} from "@ronda/contract";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useChangeSource, useCreateSource } from "./endpoints";
import { useTexts } from "./texts";
import { TimeZoneField } from "./time-zone-field";

interface SourceDialogProps {
  /** Without one, it adds one. */
  source?: AlertSource;
  onIssued: (issued: KeyedSource) => void;
  onClose: () => void;
}

export function SourceDialog({ source, onIssued, onClose }: SourceDialogProps) {
  const t = useTexts();
  const [create] = useCreateSource();
  const [change] = useChangeSource();
  const form = useForm<AlertSourceFields>({
    resolver: contractResolver(AlertSourceFields),
    defaultValues: {
      name: source?.name ?? "",
      time_zone: source?.time_zone ?? "Asia/Jakarta",
    },
  });

  async function save(body: AlertSourceFields) {
    if (!source) return onIssued(await create({ body }).unwrap());
    await change({ params: { id: source._id }, body }).unwrap();
    onClose();
  }

  return (
    <FormDialog
      form={form}
      title={t(source ? "editSource" : "addSource")}
      confirmLabel={t(source ? "save" : "createKey")}
      onSubmit={(body) =>
        save(body).catch((error) => showFieldErrors(form, error))
      }
      onClose={onClose}
    >
      <FormTextField
        autoFocus
        name="name"
        label={t("name")}
        helperText={t("nameHint")}
        autoComplete="off"
      />
      <TimeZoneField />
    </FormDialog>
  );
}
