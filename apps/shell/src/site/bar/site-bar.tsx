import Button from "@mui/material/Button";
import useScrollTrigger from "@mui/material/useScrollTrigger";
import { useOptionalUser } from "@ronda/auth";
import { BOOK_DEMO_PATH } from "@ronda/domain";
import { Link } from "react-router-dom";
import { HeaderBar } from "../../layout/header-bar";
import { Logo } from "../../layout/logo";
import { useTexts as useLayoutTexts } from "../../layout/texts";
import { useTexts } from "../texts";
import { SiteMenu } from "./site-menu";
import { useSiteMenu } from "./use-site-menu";

/** It makes way while the reader scrolls down. */
export function SiteBar() {
  const t = useTexts();
  const layout = useLayoutTexts();
  const user = useOptionalUser();
  const menu = useSiteMenu();
  const isScrollingDown = useScrollTrigger();

  return (
    <HeaderBar
      isTuckedAway={isScrollingDown && !menu.isOpen}
      start={
        <>
          <Logo />
          <SiteMenu menu={menu} />
        </>
      }
      end={
        <>
          <Button
            component={Link}
            to={user ? "/" : "/login"}
            variant="outlined"
            sx={{ mx: 1, flexShrink: 0 }}
          >
            {layout(user ? "dashboard" : "signIn")}
          </Button>
          <Button
            component={Link}
            to={BOOK_DEMO_PATH}
            variant="contained"
            sx={{ display: { xs: "none", md: "inline-flex" }, flexShrink: 0 }}
          >
            {t("bookDemo")}
          </Button>
        </>
      }
    />
  );
}
