import Button from "@mui/material/Button";
import { NewIncident, type Incident } from "@ronda/contract";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useState } from "react";
import { useTexts } from "../texts";
import { ClashAlert } from "./clash-alert";
import { useDetailTexts } from "./texts";
import { useEdit } from "./use-edit";
import { useTextDraft } from "./use-text-draft";

export function RenameButton({ incident }: { incident: Incident }) {
  const say = useDetailTexts();
  const [isOpen, setOpen] = useState(false);
  if (!incident.allowed_actions.includes("annotate")) return null;

  return (
    <>
      <Button variant="outlined" onClick={() => setOpen(true)}>
        {say("rename")}
      </Button>
      {isOpen && (
        <RenameDialog incident={incident} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function RenameDialog(props: { incident: Incident; onClose: () => void }) {
  const { incident, onClose } = props;
  const t = useTexts();
  const say = useDetailTexts();
  const [save] = useEdit(incident);
  const { form, clash } = useTextDraft(incident.title, NewIncident.shape.title);

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={say("rename")}
      confirmLabel={say("save")}
      blocked={!!clash}
      onSubmit={async ({ text }) => (await save({ title: text })) && onClose()}
      onClose={onClose}
    >
      <FormTextField autoFocus name="text" label={t("title")} />
      {clash && <ClashAlert {...clash} />}
    </FormDialog>
  );
}
