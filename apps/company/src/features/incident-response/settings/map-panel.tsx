import Link from "@mui/material/Link";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { MAP_QUORUM, THREAT_MAP_PATH } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { QueryState, Section, Toggle } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { useChangeSettings, useSettings } from "./endpoints";
import { useTexts } from "./texts";

export function MapPanel() {
  const t = useTexts();
  const [change] = useChangeSettings();

  async function save(is_on_map: boolean) {
    const { error } = await change({ body: { is_on_map } });
    if (!error) toast.success(t("saved"));
  }

  return (
    <QueryState query={useSettings()}>
      {({ settings }) => (
        <Section title={t("publicMap")} description={t("publicMapHint")}>
          <Stack spacing={1.5} sx={{ maxWidth: 640, alignItems: "start" }}>
            <Typography>{t("shared", { quorum: MAP_QUORUM })}</Typography>
            <Typography>{t("notShared")}</Typography>
            <Toggle
              kind="switch"
              label={t("onMap")}
              checked={settings.is_on_map}
              disabled={!settings.allowed_actions.includes("edit")}
              onChange={(isOn) => void save(isOn)}
            />
            <Link component={RouterLink} to={THREAT_MAP_PATH}>
              {t("seeMap")}
            </Link>
          </Stack>
        </Section>
      )}
    </QueryState>
  );
}
