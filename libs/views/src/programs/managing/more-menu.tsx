import More from "@mui/icons-material/MoreHorizRounded";
import Button from "@mui/material/Button";
import Menu from "@mui/material/Menu";
import MenuItem from "@mui/material/MenuItem";
import { useState } from "react";
import { useTexts } from "./texts";

interface MoreMenuProps<Action> {
  actions: Action[];
  labelOf: (action: Action) => string;
  onChoose: (action: Action) => void;
}

export function MoreMenu<Action extends string>(props: MoreMenuProps<Action>) {
  const { actions, labelOf, onChoose } = props;
  const t = useTexts();
  const [menu, setMenu] = useState<HTMLElement>();
  if (actions.length === 0) return null;

  return (
    <>
      <Button
        variant="outlined"
        aria-label={t("more")}
        aria-haspopup="menu"
        onClick={(event) => setMenu(event.currentTarget)}
        sx={{ minWidth: 0, px: 1 }}
      >
        <More fontSize="small" />
      </Button>
      <Menu anchorEl={menu} open={!!menu} onClose={() => setMenu(undefined)}>
        {actions.map((action) => (
          <MenuItem
            key={action}
            onClick={() => {
              setMenu(undefined);
              onChoose(action);
            }}
          >
            {labelOf(action)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
