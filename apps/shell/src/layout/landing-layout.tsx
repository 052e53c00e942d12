import Box from "@mui/material/Box";
import type { ReactNode } from "react";
import { SiteBar } from "../site/bar/site-bar";
import { Content } from "./content";
import { Footer } from "./footer";
import { FULL_HEIGHT } from "./measures";
import { SkipLink } from "./skip-link";

/** For public pages. The footer starts out of sight, so it never jumps as one loads. */
export function LandingLayout({ children }: { children: ReactNode }) {
  return (
    <div>
      <SkipLink />
      <SiteBar />
      <Box sx={{ minHeight: FULL_HEIGHT, pb: 4 }}>
        <Content maxWidth={1200}>{children}</Content>
      </Box>
      <Footer />
    </div>
  );
}
