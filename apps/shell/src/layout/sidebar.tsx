import Box from "@mui/material/Box";
import Drawer from "@mui/material/Drawer";
import type { Feature } from "@ronda/views";
import type { MouseEvent } from "react";
import { BELOW_BANNER, FULL_HEIGHT, TOP_BAR_HEIGHT } from "./measures";
import { PortalLogo } from "./portal-logo";
import { SidebarMenu } from "./sidebar-menu";
import { useTexts } from "./texts";
import type { SidebarState } from "./use-sidebar";

const WIDTHS = { drawer: 280, rail: 65, small: 208, medium: 240, large: 288 };

interface SidebarProps {
  state: SidebarState;
  features: Feature[];
}

export function Sidebar({ state, features }: SidebarProps) {
  const { form, size, isDrawerOpen, closeDrawer } = state;
  const t = useTexts();
  const isRail = form === "rail";
  const isDrawer = form === "drawer";
  const width = WIDTHS[isDrawer || isRail ? form : size];

  function closeAfterLink({ target }: MouseEvent) {
    if (target instanceof Element && target.closest("a")) closeDrawer();
  }

  return (
    <Drawer
      variant={isDrawer ? "temporary" : "permanent"}
      open={isDrawerOpen}
      onClose={closeDrawer}
      sx={isDrawer ? undefined : { width }}
      slotProps={{
        paper: {
          sx: isDrawer
            ? { width }
            : { width, top: BELOW_BANNER, height: FULL_HEIGHT },
          "aria-label": isDrawer ? t("menu") : undefined,
        },
      }}
    >
      <Box
        component="nav"
        aria-label={t("menu")}
        onClick={closeAfterLink}
        sx={{
          display: "flex",
          flexDirection: "column",
          flex: 1,
          p: 1.5,
          pt: 0,
        }}
      >
        <Box sx={{ display: "flex", height: TOP_BAR_HEIGHT, px: 0.75, py: 1 }}>
          <PortalLogo isMarkOnly={isRail} />
        </Box>
        <Box sx={{ flex: 1, py: 1 }}>
          <SidebarMenu features={features} isRail={isRail} />
        </Box>
        {!isRail &&
          features.map(
            ({ SidebarFooter }, index) =>
              SidebarFooter && <SidebarFooter key={index} />,
          )}
      </Box>
    </Drawer>
  );
}
