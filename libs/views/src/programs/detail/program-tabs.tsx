import { LinkTabs } from "@ronda/ui";
import type { ReactNode } from "react";
import { useParams, useSearchParams } from "react-router-dom";
import type { ProgramTab } from "./tabs-of";
import { useTexts } from "./texts";

interface ProgramTabsProps<Tab extends ProgramTab> {
  tabs: Tab[];
  /** Where the route has a segment for the tab, the address before it. */
  path?: string;
  children: (tab: Tab) => ReactNode;
}

export function ProgramTabs<Tab extends ProgramTab>({
  tabs,
  path,
  children,
}: ProgramTabsProps<Tab>) {
  const t = useTexts();
  const { type, scanId } = useParams();
  const [query] = useSearchParams();
  const asked = scanId ? "scans" : (type ?? query.get("tab"));
  const tab = tabs.find((name) => name === asked) ?? tabs[0];
  if (!tab) return null;

  return (
    <>
      <LinkTabs
        label={t("sections")}
        value={tab}
        tabs={tabs.map((value: ProgramTab) => ({
          value,
          label: t(value),
          to: path ? `${path}/${value}` : `?tab=${value}`,
        }))}
      />
      {children(tab)}
    </>
  );
}
