import Button from "@mui/material/Button";
import { useUser } from "@ronda/auth";
import type { Incident } from "@ronda/contract";
import { useDetailTexts } from "./texts";
import { useEdit } from "./use-edit";

export function TakeLeadButton({ incident }: { incident: Incident }) {
  const say = useDetailTexts();
  const { _id: lead } = useUser();
  const [save, isSaving] = useEdit(incident);
  if (!incident.allowed_actions.includes("take_lead")) return null;

  return (
    <Button
      variant="contained"
      loading={isSaving}
      onClick={() => save({ lead })}
    >
      {say("takeLead")}
    </Button>
  );
}
