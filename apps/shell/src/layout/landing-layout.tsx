import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import useScrollTrigger from "@mui/material/useScrollTrigger";
import { useOptionalUser } from "@ronda/auth";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Content } from "./content";
import { Footer } from "./footer";
import { HeaderBar } from "./header-bar";
import { Logo } from "./logo";
import { FULL_HEIGHT } from "./measures";
import { SkipLink } from "./skip-link";
import { useTexts } from "./texts";

/** For public pages. The bar makes way while the reader scrolls down. */
export function LandingLayout({ children }: { children: ReactNode }) {
  const t = useTexts();
  const user = useOptionalUser();
  const isScrollingDown = useScrollTrigger();

  return (
    <Box
      sx={{ display: "flex", flexDirection: "column", minHeight: FULL_HEIGHT }}
    >
      <SkipLink />
      <HeaderBar
        isTuckedAway={isScrollingDown}
        start={<Logo />}
        end={
          <Button
            component={Link}
            to={user ? "/" : "/login"}
            variant="outlined"
            sx={{ mx: 1 }}
          >
            {t(user ? "dashboard" : "signIn")}
          </Button>
        }
      />
      <Content maxWidth={1200}>{children}</Content>
      <Footer />
    </Box>
  );
}
