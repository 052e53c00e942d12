import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { toast } from "@ronda/notifications";
import { Section } from "@ronda/ui";
import { useUpdateSettings } from "../../../installation/endpoints";
import { useChecklist } from "../endpoints";
import { SetupStepRow } from "./setup-step-row";
import { useTexts } from "./texts";

/** For a superadmin, until every step is done or the list is dismissed. */
export function SetupChecklist() {
  const t = useTexts();
  const { data } = useChecklist();
  const [update, { isLoading }] = useUpdateSettings();
  const steps = data?.step ?? [];
  const done = steps.filter((step) => step.is_done).length;
  if (data?.is_dismissed || done === steps.length) return null;

  async function dismiss() {
    const { error } = await update({ body: { is_setup_dismissed: true } });
    if (!error) toast.success(t("dismissed"));
  }

  return (
    <Section
      flush
      title={t("title")}
      description={t("progress", { done, total: steps.length })}
      actions={
        <Button size="small" loading={isLoading} onClick={dismiss}>
          {t("dismiss")}
        </Button>
      }
    >
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: "none" }}>
        {steps.map(({ name, is_done }) => (
          <SetupStepRow key={name} step={name} isDone={is_done} />
        ))}
      </Box>
    </Section>
  );
}
