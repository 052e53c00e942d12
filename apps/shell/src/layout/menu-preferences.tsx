import Check from "@mui/icons-material/CheckRounded";
import Horizontal from "@mui/icons-material/WebAssetRounded";
import Width from "@mui/icons-material/WidthNormalOutlined";
import Box from "@mui/material/Box";
import Divider from "@mui/material/Divider";
import MenuItem from "@mui/material/MenuItem";
import { useTexts } from "./texts";
import type { SidebarState } from "./use-sidebar";

/** Items of the account menu. It stays open, so that a choice can be tried. */
export function MenuPreferences({ sidebar }: { sidebar: SidebarState }) {
  const { form, size, toggleHorizontal, resize } = sidebar;
  const t = useTexts();
  const isHorizontal = form === "horizontal";

  return (
    <>
      {toggleHorizontal && (
        <MenuItem
          role="menuitemcheckbox"
          aria-checked={isHorizontal}
          onClick={toggleHorizontal}
        >
          <Horizontal />
          <Box sx={{ flex: 1 }}>{t("horizontalMenu")}</Box>
          {isHorizontal && <Check />}
        </MenuItem>
      )}
      {resize && (
        <MenuItem onClick={resize}>
          <Width />
          <Box sx={{ flex: 1 }}>{t("sidebarSize")}</Box>
          <Box sx={{ color: "text.secondary" }}>{t(size)}</Box>
        </MenuItem>
      )}
      {(toggleHorizontal ?? resize) && <Divider component="li" />}
    </>
  );
}
