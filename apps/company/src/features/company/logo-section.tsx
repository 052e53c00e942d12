import Stack from "@mui/material/Stack";
import { reloadUser } from "@ronda/auth";
import {
  CustomDashboard,
  writeCustomDashboard,
  type Company,
} from "@ronda/contract";
import { PictureField, Section, Toggle } from "@ronda/ui";
import { useUpdateCompany } from "@ronda/views";
import { useRemoveLogo, useSetLogo } from "./endpoints";
import { useTexts } from "./texts";

/** Each change is saved at once, and the sidebar follows through the user. */
export function LogoSection({ company }: { company: Company }) {
  const t = useTexts();
  const [setLogo] = useSetLogo();
  const [removeLogo] = useRemoveLogo();
  const [update, { isLoading }] = useUpdateCompany();
  const params = { id: company._id };
  const isOnDashboard = CustomDashboard.parse(company.config.custom_dashboard);

  async function showOnDashboard(isOn: boolean) {
    if (isLoading) return;
    const config = { custom_dashboard: writeCustomDashboard(isOn) };
    const { error } = await update({ params, body: { config } });
    if (!error) await reloadUser();
  }

  return (
    <Section title={t("branding")} description={t("brandingHint")}>
      <Stack spacing={2}>
        <PictureField
          kind="logo"
          label={t("logo")}
          name={company.name}
          src={company.image_url}
          onPick={(file) =>
            setLogo({ params, body: { file } }).unwrap().then(reloadUser)
          }
          onRemove={() => removeLogo({ params }).unwrap().then(reloadUser)}
        />
        <Toggle
          kind="switch"
          label={t("onDashboard")}
          helperText={t(company.image_url ? "onDashboardHint" : "logoFirst")}
          checked={isOnDashboard}
          disabled={!company.image_url && !isOnDashboard}
          onChange={showOnDashboard}
        />
      </Stack>
    </Section>
  );
}
