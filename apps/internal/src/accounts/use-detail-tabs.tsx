import { LinkTabs } from "@ronda/ui";
import { useParams } from "react-router-dom";

/** A record's tabs, by the route's `:tab`. The first is at the record's own path. */
export function useDetailTabs<Tab extends string>(detail: {
  path: string;
  label: string;
  tabs: readonly [Tab, ...Tab[]];
  labelOf: (tab: Tab) => string;
}) {
  const { path, label, tabs, labelOf } = detail;
  const params = useParams();
  const [first] = tabs;
  const tab = tabs.find((name) => name === params.tab) ?? first;
  const links = tabs.map((value) => ({
    value,
    label: labelOf(value),
    to: value === first ? path : `${path}/${value}`,
  }));

  return { tab, tabBar: <LinkTabs label={label} value={tab} tabs={links} /> };
}
