import Box from "@mui/material/Box";
import GlobalStyles from "@mui/material/GlobalStyles";
import { Bell } from "@ronda/notifications";
import type { Feature } from "@ronda/views";
import type { ReactNode } from "react";
import { AccountMenu } from "./account-menu";
import { Content, GUTTER } from "./content";
import { HorizontalMenu } from "./horizontal-menu";
import { BELOW_BANNER, FULL_HEIGHT, TOP_BAR_HEIGHT } from "./measures";
import { ProjectRequestButton } from "./project-request-button";
import { Sidebar } from "./sidebar";
import { SkipLink } from "./skip-link";
import { TopBar } from "./top-bar";
import { useSidebar } from "./use-sidebar";

const MAX_WIDTH = 1440;

/** What is focused or linked to must not scroll in under the top bar. */
const CLEAR_OF_TOP_BAR = {
  html: {
    scrollPaddingTop: `calc(${BELOW_BANNER} + ${TOP_BAR_HEIGHT + 16}px)`,
  },
};

interface PortalLayoutProps {
  features: Feature[];
  notificationsPath: string;
  children: ReactNode;
}

export function PortalLayout(props: PortalLayoutProps) {
  const { features, notificationsPath, children } = props;
  const sidebar = useSidebar();
  const isHorizontal = sidebar.form === "horizontal";

  return (
    <Box sx={{ display: "flex", minHeight: FULL_HEIGHT }}>
      <GlobalStyles styles={CLEAR_OF_TOP_BAR} />
      <SkipLink />
      {!isHorizontal && <Sidebar state={sidebar} features={features} />}
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <TopBar
          features={features}
          sidebar={sidebar}
          action={<ProjectRequestButton features={features} />}
        >
          <Bell pagePath={notificationsPath} />
          <AccountMenu features={features} sidebar={sidebar} />
        </TopBar>
        {isHorizontal && <HorizontalMenu features={features} />}
        <Box
          component="aside"
          sx={{
            display: "grid",
            gap: 1,
            maxWidth: MAX_WIDTH,
            mx: "auto",
            p: GUTTER,
            "&:not(:empty)": { pb: 0 },
            "&:empty": { display: "none" },
          }}
        >
          {features.map(
            ({ Banner }, index) => Banner && <Banner key={index} />,
          )}
        </Box>
        <Content maxWidth={MAX_WIDTH}>{children}</Content>
      </Box>
    </Box>
  );
}
