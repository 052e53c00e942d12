import Signpost from "@mui/icons-material/SignpostRounded";
import Button from "@mui/material/Button";
import { useOptionalUser } from "@ronda/auth";
import { audienceOf, type Audience } from "@ronda/domain";
import { useEffect } from "react";
import { createPath, Link, useLocation } from "react-router-dom";
import { ErrorPage } from "../errors/error-page";
import { BareLayout } from "../layout/bare-layout";
import { useLogOut } from "../layout/use-log-out";
import { useConfig } from "../sign-in/endpoints";
import { useTexts } from "./texts";

/** Sends a visitor on to the portal's own host. Someone signed in is asked first. */
export function AbsentPortal({ audience }: { audience: Audience }) {
  const t = useTexts();
  const user = useOptionalUser();
  const { data, isLoading } = useConfig();
  const { logOut, dialog } = useLogOut();
  const path = createPath(useLocation());

  const origin =
    audience === "internal" ? undefined : data?.portal_urls?.[audience];
  const there = origin && origin !== location.origin ? origin + path : null;
  const isLeaving = there && !user;
  useEffect(() => {
    if (isLeaving) location.replace(there);
  }, [isLeaving, there]);
  if (isLoading || isLeaving) return null;

  const isTheirOwn = user && audienceOf(user.role) === audience;
  const variant = there ? "outlined" : "contained";
  return (
    <BareLayout>
      <ErrorPage
        sign={<Signpost />}
        title={t(`absent.${audience}`)}
        text={
          there
            ? t("elsewhere", { host: new URL(there).host })
            : t("askForAddress")
        }
      >
        {there && (
          <Button variant="contained" href={there}>
            {t("goThere")}
          </Button>
        )}
        {isTheirOwn ? (
          <Button variant={variant} onClick={() => logOut(user)}>
            {t("logOut")}
          </Button>
        ) : (
          <Button variant={variant} component={Link} to="/">
            {t("home")}
          </Button>
        )}
      </ErrorPage>
      {dialog}
    </BareLayout>
  );
}
