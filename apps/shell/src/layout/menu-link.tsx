import Badge from "@mui/material/Badge";
import Box from "@mui/material/Box";
import { drawerClasses } from "@mui/material/Drawer";
import ListItemButton from "@mui/material/ListItemButton";
import Tooltip from "@mui/material/Tooltip";
import { useLanguage } from "@ronda/ui";
import type { MenuEntry } from "@ronda/views";
import { Link } from "react-router-dom";
import { MenuCount } from "./menu-count";
import { MENU_ITEM_LOOK } from "./menu-item-look";

const useNoBadge = () => undefined;

/** `scrollIntoView` would also move where the Tab key starts, past the skip link. */
function reveal(item: HTMLElement | null) {
  const drawer = item?.closest(`.${drawerClasses.paper}`);
  if (!item || !drawer) return;
  const { top, bottom } = item.getBoundingClientRect();
  const view = drawer.getBoundingClientRect();
  if (top < view.top || bottom > view.bottom)
    drawer.scrollTop += top - view.top - view.height / 2;
}

interface MenuLinkProps {
  entry: MenuEntry;
  isCurrent: boolean;
  isRail?: boolean;
}

export function MenuLink({ entry, isCurrent, isRail }: MenuLinkProps) {
  const { path, icon: Icon, useBadge = useNoBadge } = entry;
  const title = entry.title[useLanguage()];
  const count = useBadge() ?? 0;

  return (
    <li ref={isCurrent ? reveal : undefined}>
      <Tooltip title={isRail ? title : undefined} placement="right">
        <ListItemButton
          component={Link}
          to={path}
          aria-current={isCurrent ? "page" : undefined}
          sx={{ ...MENU_ITEM_LOOK, mb: 0.25 }}
        >
          <Badge variant="dot" color="secondary" invisible={!isRail || !count}>
            <Icon />
          </Badge>
          {!isRail && <Box sx={{ flex: 1 }}>{title}</Box>}
          {!isRail && <MenuCount count={count} />}
        </ListItemButton>
      </Tooltip>
    </li>
  );
}
