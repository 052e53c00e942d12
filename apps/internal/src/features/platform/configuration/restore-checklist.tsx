import Button from "@mui/material/Button";
import { homePath } from "@ronda/domain";
import { Section } from "@ronda/ui";
import { useNavigate } from "react-router-dom";
import { useUpdateSettings } from "../../../installation/endpoints";
import { useTexts } from "./texts";

export function RestoreChecklist() {
  const t = useTexts();
  const navigate = useNavigate();
  const [update, { isLoading }] = useUpdateSettings();

  async function restore() {
    const { error } = await update({ body: { is_setup_dismissed: false } });
    if (!error) await navigate(homePath("superadmin"));
  }

  return (
    <Section title={t("checklist")} description={t("checklistDismissed")}>
      <Button variant="outlined" loading={isLoading} onClick={restore}>
        {t("restore")}
      </Button>
    </Section>
  );
}
