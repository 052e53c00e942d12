import Stack from "@mui/material/Stack";
import { useUser } from "@ronda/auth";
import { audienceOf, settingsPath, type SettingsTab } from "@ronda/domain";
import { LinkTabs, Page } from "@ronda/ui";
import type { ComponentType } from "react";
import { matchPath, useLocation } from "react-router-dom";
import { NotificationsPanel } from "./notifications/notifications-panel";
import { PrivacyPanel } from "./privacy/privacy-panel";
import { ProfilePanel } from "./profile/profile-panel";
import { SecurityPanel } from "./security/security-panel";
import { tabsOf } from "./tabs-of";
import { useTexts } from "./texts";
import { TokensPanel } from "./tokens/tokens-panel";

type Panels = Partial<Record<SettingsTab, ComponentType>>;

const SHARED_PANELS: Panels = {
  profile: ProfilePanel,
  security: SecurityPanel,
  tokens: TokensPanel,
  notifications: NotificationsPanel,
  privacy: PrivacyPanel,
};

/** A person's own settings. A portal gives the `panels` that only it has. */
export function SettingsPage({ panels }: { panels?: Panels }) {
  const t = useTexts();
  const { role } = useUser();
  const { pathname } = useLocation();
  const tabs = tabsOf(role).map((value) => ({
    value,
    label: t(value),
    to: settingsPath(audienceOf(role), value),
  }));
  const current =
    tabs.find(({ to }) => matchPath(to, pathname))?.value ?? "profile";
  const Panel = { ...SHARED_PANELS, ...panels }[current];

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      <LinkTabs label={t("title")} value={current} tabs={tabs} />
      <Stack spacing={2} useFlexGap sx={{ maxWidth: 760 }}>
        {Panel && <Panel />}
      </Stack>
    </Page>
  );
}
