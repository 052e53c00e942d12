import { contractResolver } from "@ronda/api-client";
import { NewIncident, type Finding } from "@ronda/contract";
import { incidentPath, SEVERITY_BANDS } from "@ronda/domain";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { showRefusal } from "../refusals";
import { useCreateIncident, useEscalateFinding } from "./endpoints";
import { IncidentFields } from "./incident-fields";
import { useTexts } from "./texts";

interface NewIncidentDialogProps {
  /** To escalate. */
  finding?: Finding;
  onClose: () => void;
}

export function NewIncidentDialog({
  finding,
  onClose,
}: NewIncidentDialogProps) {
  const t = useTexts();
  const navigate = useNavigate();
  const [create] = useCreateIncident();
  const [escalate] = useEscalateFinding();
  const form = useForm<NewIncident>({
    resolver: contractResolver(NewIncident),
    defaultValues: {
      title: finding?.title ?? "",
      severity:
        SEVERITY_BANDS.find((band) => band === finding?.severity) ?? "medium",
      is_restricted: false,
      summary: "",
    },
  });

  async function submit(body: NewIncident) {
    const { data, error } = await (finding
      ? escalate({ params: { id: finding._id }, body })
      : create({ body }));
    if (data) await navigate(incidentPath("company", data.incident._id));
    else showRefusal(form, error);
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t(finding ? "escalate" : "openTitle")}
      description={finding && t("escalateHint")}
      confirmLabel={t("open")}
      onSubmit={submit}
      onClose={onClose}
    >
      <IncidentFields titleHint={finding && t("titleIsShared")} />
      <FormTextField
        multiline
        minRows={3}
        name="summary"
        label={t("summary")}
      />
    </FormDialog>
  );
}
