import List from "@mui/material/List";
import { useUser } from "@ronda/auth";
import { useLanguage } from "@ronda/ui";
import type { Feature } from "@ronda/views";
import { useLocation } from "react-router-dom";
import { currentEntry, entriesFor, sectionsOf } from "./menu";
import { MenuGroup } from "./menu-group";
import { MenuLink } from "./menu-link";

interface SidebarMenuProps {
  features: Feature[];
  isRail: boolean;
}

export function SidebarMenu({ features, isRail }: SidebarMenuProps) {
  const language = useLanguage();
  const visible = entriesFor(useUser().role, features, "menu");
  const current = currentEntry(visible, useLocation().pathname);

  return (
    <List disablePadding>
      {sectionsOf(visible).flatMap(({ group, entries }) => {
        const links = entries.map((entry) => (
          <MenuLink
            key={entry.path}
            entry={entry}
            isCurrent={entry === current}
            isRail={isRail}
          />
        ));
        return group ? (
          <MenuGroup key={group.en} title={group[language]} isRail={isRail}>
            {links}
          </MenuGroup>
        ) : (
          links
        );
      })}
    </List>
  );
}
