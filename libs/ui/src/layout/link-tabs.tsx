import Tab from "@mui/material/Tab";
import Tabs from "@mui/material/Tabs";
import { Link } from "react-router-dom";

interface LinkTabsProps {
  label: string;
  value: string;
  tabs: { value: string; label: string; to: string }[];
}

/** Tabs that are addresses, so each can be shared, reloaded and gone back to. */
export function LinkTabs({ label, value, tabs }: LinkTabsProps) {
  return (
    <Tabs value={value} aria-label={label}>
      {tabs.map((tab) => (
        <Tab key={tab.value} component={Link} preventScrollReset {...tab} />
      ))}
    </Tabs>
  );
}
