import Stack from "@mui/material/Stack";
import { useUser } from "@ronda/auth";
import { QueryState } from "@ronda/ui";
import { useSettings } from "../endpoints";
import { PlatformPage } from "../platform-page";
import { ConfigurationForm } from "./configuration-form";
import { ConfigurationSummary } from "./configuration-summary";
import { RestoreChecklist } from "./restore-checklist";
import { useTexts } from "./texts";

export function ConfigurationPage() {
  const t = useTexts();
  const { role } = useUser();

  return (
    <PlatformPage tab="platform" subtitle={t("subtitle")}>
      <QueryState query={useSettings()}>
        {({ setting }) => (
          <Stack spacing={3} sx={{ maxWidth: 760 }}>
            {setting.allowed_actions.includes("edit") ? (
              <ConfigurationForm settings={setting} />
            ) : (
              <ConfigurationSummary settings={setting} />
            )}
            {role === "superadmin" && setting.is_setup_dismissed && (
              <RestoreChecklist />
            )}
          </Stack>
        )}
      </QueryState>
    </PlatformPage>
  );
}
