import ExpandMore from "@mui/icons-material/ExpandMoreRounded";
import List from "@mui/material/List";
import ListItemButton from "@mui/material/ListItemButton";
import Popover from "@mui/material/Popover";
import { useState, type ReactNode } from "react";
import { MENU_ITEM_LOOK } from "./menu-item-look";

interface MenuDropdownProps {
  title: string;
  /** One of its entries is the page that is open. */
  isCurrent: boolean;
  children: ReactNode;
}

/** A group of the horizontal menu. */
export function MenuDropdown({
  title,
  isCurrent,
  children,
}: MenuDropdownProps) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = () => setAnchor(null);

  return (
    <li>
      <ListItemButton
        component="button"
        aria-expanded={anchor !== null}
        aria-current={isCurrent || undefined}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ font: "inherit", ...MENU_ITEM_LOOK, gap: 0.5, pr: 0.75 }}
      >
        {title}
        <ExpandMore />
      </ListItemButton>
      <Popover
        anchorEl={anchor}
        open={anchor !== null}
        onClose={close}
        anchorOrigin={{ vertical: "bottom", horizontal: "left" }}
        slotProps={{ paper: { sx: { minWidth: 220, mt: 0.5 } } }}
      >
        <List aria-label={title} onClick={close} sx={{ p: 0.5, pb: 0.25 }}>
          {children}
        </List>
      </Popover>
    </li>
  );
}
