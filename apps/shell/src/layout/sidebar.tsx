import Box from "@mui/material/Box";
import Drawer from "@mui/material/Drawer";
import type { Feature } from "@ronda/views";
import type { MouseEvent } from "react";
import { Logo } from "./logo";
import { SidebarMenu } from "./sidebar-menu";
import { useTexts } from "./texts";
import { TOP_BAR_HEIGHT } from "./top-bar";
import type { SidebarState } from "./use-sidebar";

const WIDTHS = { drawer: 280, full: 240, rail: 65 };

interface SidebarProps {
  state: SidebarState;
  features: Feature[];
}

export function Sidebar({ state, features }: SidebarProps) {
  const { form, isDrawerOpen, closeDrawer } = state;
  const t = useTexts();
  const isRail = form === "rail";
  const width = WIDTHS[form];

  function closeAfterLink({ target }: MouseEvent) {
    if (target instanceof Element && target.closest("a")) closeDrawer();
  }

  return (
    <Drawer
      variant={form === "drawer" ? "temporary" : "permanent"}
      open={isDrawerOpen}
      onClose={closeDrawer}
      sx={form === "drawer" ? undefined : { width }}
      slotProps={{
        paper: {
          sx: { width },
          "aria-label": form === "drawer" ? t("menu") : undefined,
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
          <Logo isMarkOnly={isRail} />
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
