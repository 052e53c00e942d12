import Button from "@mui/material/Button";
import type { SetupStep } from "@ronda/contract";
import { settingsPath } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { StepList } from "@ronda/views";
import { STAFF_PATH } from "../../../accounts/paths";
import { useUpdateSettings } from "../../../installation/endpoints";
import { PLATFORM_PATHS } from "../../../installation/paths";
import { MONEY_SETTINGS_PATH } from "../../../money/paths";
import { useChecklist } from "../endpoints";
import { useTexts } from "./texts";

/** The other steps are done in the server's environment, not on a page. */
const PAGES = {
  two_factor: settingsPath("internal", "security"),
  mail: PLATFORM_PATHS.mail,
  support_email: PLATFORM_PATHS.platform,
  billing: MONEY_SETTINGS_PATH,
  colleague: STAFF_PATH,
};

const hasPage = (step: SetupStep): step is keyof typeof PAGES => step in PAGES;

/** For a superadmin, until every step is done or the list is dismissed. */
export function SetupChecklist() {
  const t = useTexts();
  const { data } = useChecklist();
  const [update, { isLoading }] = useUpdateSettings();
  if (!data || data.is_dismissed) return null;

  async function dismiss() {
    const { error } = await update({ body: { is_setup_dismissed: true } });
    if (!error) toast.success(t("dismissed"));
  }

  return (
    <StepList
      title={t("title")}
      steps={data.step.map(({ name, is_done }) => ({
        title: t(name),
        why: t(`${name}.why`),
        isDone: is_done,
        link: hasPage(name)
          ? { to: PAGES[name], label: t(`${name}.go`) }
          : undefined,
      }))}
      actions={
        <Button size="small" loading={isLoading} onClick={dismiss}>
          {t("dismiss")}
        </Button>
      }
    />
  );
}
