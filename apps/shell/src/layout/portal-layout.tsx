import Box from "@mui/material/Box";
import GlobalStyles from "@mui/material/GlobalStyles";
import { Bell } from "@ronda/notifications";
import type { Feature } from "@ronda/views";
import type { ReactNode } from "react";
import type { Settings } from "../settings";
import { AccountMenu } from "./account-menu";
import { Sidebar } from "./sidebar";
import { CONTENT_ID, SkipLink } from "./skip-link";
import { TOP_BAR_HEIGHT, TopBar } from "./top-bar";
import { useSidebar } from "./use-sidebar";

/** What is focused or linked to must not scroll in under the top bar. */
const CLEAR_OF_TOP_BAR = { html: { scrollPaddingTop: TOP_BAR_HEIGHT + 16 } };

interface PortalLayoutProps {
  features: Feature[];
  notificationsPath: string;
  links: Settings["links"];
  children: ReactNode;
}

export function PortalLayout(props: PortalLayoutProps) {
  const { features, notificationsPath, links, children } = props;
  const sidebar = useSidebar();

  return (
    <Box sx={{ display: "flex", minHeight: "100dvh" }}>
      <GlobalStyles styles={CLEAR_OF_TOP_BAR} />
      <SkipLink />
      <Sidebar state={sidebar} features={features} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <TopBar sidebar={sidebar}>
          <Bell pagePath={notificationsPath} />
          <AccountMenu features={features} links={links} />
        </TopBar>
        <Box
          component="main"
          id={CONTENT_ID}
          tabIndex={-1}
          sx={{
            maxWidth: 1440,
            mx: "auto",
            p: { xs: 2, sm: 3, md: 4 },
            outline: 0,
          }}
        >
          {children}
        </Box>
      </Box>
    </Box>
  );
}
