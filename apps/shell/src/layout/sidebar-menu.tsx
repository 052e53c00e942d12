import List from "@mui/material/List";
import { useLanguage } from "@ronda/ui";
import type { Feature } from "@ronda/views";
import { MenuGroup } from "./menu-group";
import { MenuLink } from "./menu-link";
import { useMainMenu } from "./use-main-menu";

interface SidebarMenuProps {
  features: Feature[];
  isRail: boolean;
}

export function SidebarMenu({ features, isRail }: SidebarMenuProps) {
  const language = useLanguage();
  const { sections, current } = useMainMenu(features);

  return (
    <List disablePadding>
      {sections.flatMap(({ group, entries }) => {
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
