import { useUser } from "@ronda/auth";
import { isAdmin } from "@ronda/domain";
import { LinkTabs, Page, useLanguage } from "@ronda/ui";
import type { ReactNode } from "react";
import { PLATFORM_PATHS } from "../../installation/paths";
import { MENU_GROUPS } from "../../menu-groups";
import { TAB_TITLES } from "./titles";

type Tab = keyof typeof TAB_TITLES;

interface PlatformPageProps {
  tab: Tab;
  subtitle: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function PlatformPage({ tab, children, ...page }: PlatformPageProps) {
  const language = useLanguage();
  const tabs: Tab[] = isAdmin(useUser().role)
    ? ["platform", "site", "ranks", "mail"]
    : ["platform", "ranks"];

  return (
    <Page title={MENU_GROUPS.platform[language]} {...page}>
      <LinkTabs
        label={MENU_GROUPS.platform[language]}
        value={tab}
        tabs={tabs.map((value) => ({
          value,
          label: TAB_TITLES[value][language],
          to: PLATFORM_PATHS[value],
        }))}
      />
      {children}
    </Page>
  );
}
