import ArrowBack from "@mui/icons-material/ArrowBackRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import IconButton from "@mui/material/IconButton";
import { signOut, useOptionalUser } from "@ronda/auth";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { toastFailure } from "../errors/toast-failure";
import { Content } from "./content";
import { HeaderBar } from "./header-bar";
import { Logo } from "./logo";
import { FULL_HEIGHT } from "./measures";
import { SkipLink } from "./skip-link";
import { useTexts } from "./texts";

interface NoSidebarLayoutProps {
  /** Where the header's back button leads. Without it there is none. */
  back?: string;
  children: ReactNode;
}

/** For a task that a menu would only distract from, such as onboarding. */
export function NoSidebarLayout({ back, children }: NoSidebarLayoutProps) {
  const t = useTexts();
  const user = useOptionalUser();

  return (
    <Box sx={{ minHeight: FULL_HEIGHT }}>
      <SkipLink />
      <HeaderBar
        start={
          <>
            {back && (
              <IconButton component={Link} to={back} aria-label={t("back")}>
                <ArrowBack fontSize="small" />
              </IconButton>
            )}
            <Logo />
          </>
        }
        end={
          user && (
            <Button
              color="inherit"
              onClick={() => signOut().catch(toastFailure)}
            >
              {t("logOut")}
            </Button>
          )
        }
      />
      <Content maxWidth={1200}>{children}</Content>
    </Box>
  );
}
