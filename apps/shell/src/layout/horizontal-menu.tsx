import Box from "@mui/material/Box";
import List from "@mui/material/List";
import { useLanguage } from "@ronda/ui";
import type { Feature } from "@ronda/views";
import { MenuDropdown } from "./menu-dropdown";
import { MenuLink } from "./menu-link";
import { useTexts } from "./texts";
import { useMainMenu } from "./use-main-menu";

export function HorizontalMenu({ features }: { features: Feature[] }) {
  const t = useTexts();
  const language = useLanguage();
  const { sections, current } = useMainMenu(features);

  return (
    <Box
      component="nav"
      aria-label={t("menu")}
      sx={{
        borderBottom: 1,
        borderColor: "divider",
        bgcolor: "background.paper",
      }}
    >
      <List
        sx={{
          display: "flex",
          flexWrap: "wrap",
          columnGap: 0.5,
          minHeight: 48,
          p: "6px 18px 4px",
        }}
      >
        {sections.flatMap(({ group, entries }) => {
          const links = entries.map((entry) => (
            <MenuLink
              key={entry.path}
              entry={entry}
              isCurrent={entry === current}
            />
          ));
          return group ? (
            <MenuDropdown
              key={group.en}
              title={group[language]}
              isCurrent={entries.some((entry) => entry === current)}
            >
              {links}
            </MenuDropdown>
          ) : (
            links
          );
        })}
      </List>
    </Box>
  );
}
