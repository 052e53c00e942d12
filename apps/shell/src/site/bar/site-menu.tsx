import Close from "@mui/icons-material/CloseRounded";
import Menu from "@mui/icons-material/MenuRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import ClickAwayListener from "@mui/material/ClickAwayListener";
import GlobalStyles from "@mui/material/GlobalStyles";
import IconButton from "@mui/material/IconButton";
import { BOOK_DEMO_PATH } from "@ronda/domain";
import { useEffect, useEffectEvent, useRef, type FocusEvent } from "react";
import { Link } from "react-router-dom";
import { SECTIONS } from "../sections";
import { useTexts } from "../texts";
import { MenuSection, SHEET } from "./menu-section";
import type { SiteMenuState } from "./use-site-menu";

const SCROLL_LOCK = { html: { overflow: "hidden", scrollbarGutter: "stable" } };

/** A row of sections on a wide screen, and a list behind a button on a narrow one. */
export function SiteMenu({ menu }: { menu: SiteMenuState }) {
  const t = useTexts();
  const nav = useRef<HTMLElement>(null);
  const { isOpen, close } = menu;

  const closeOnEscape = useEffectEvent(({ key }: KeyboardEvent) => {
    if (key !== "Escape" || !isOpen) return;
    // On a narrow screen the first is the list's. A hidden one takes no focus.
    const openers = nav.current?.querySelectorAll<HTMLElement>(
      "[aria-expanded=true]",
    );
    for (const opener of [...(openers ?? [])].reverse()) opener.focus();
    close();
  });
  useEffect(() => {
    document.addEventListener("keydown", closeOnEscape);
    return () => document.removeEventListener("keydown", closeOnEscape);
  }, []);

  function closeOnLeaving({ currentTarget, relatedTarget }: FocusEvent) {
    if (relatedTarget && !currentTarget.contains(relatedTarget)) close();
  }

  return (
    <>
      {isOpen && <Backdrop />}
      <ClickAwayListener onClickAway={() => isOpen && close()}>
        <Box
          ref={nav}
          component="nav"
          aria-label={t("navigation")}
          onBlur={closeOnLeaving}
          sx={{ order: { xs: -1, md: 0 }, flexShrink: 0, ml: { md: 3 } }}
        >
          <IconButton
            aria-label={t("menu")}
            aria-expanded={isOpen}
            onClick={menu.toggleList}
            sx={{ display: { md: "none" } }}
          >
            {isOpen ? <Close fontSize="small" /> : <Menu fontSize="small" />}
          </IconButton>
          <Box
            sx={({ breakpoints }) => ({
              display: "flex",
              [breakpoints.down("md")]: {
                ...SHEET,
                display: isOpen ? "block" : "none",
                p: 1,
              },
            })}
          >
            {SECTIONS.map((section) => (
              <MenuSection
                key={section.name}
                section={section}
                isOpen={menu.section === section.name}
                onToggle={() => menu.toggle(section.name)}
              />
            ))}
            <Box sx={{ display: { md: "none" }, p: 1.5 }}>
              <Button
                component={Link}
                to={BOOK_DEMO_PATH}
                variant="contained"
                size="large"
                fullWidth
              >
                {t("bookDemo")}
              </Button>
            </Box>
          </Box>
        </Box>
      </ClickAwayListener>
    </>
  );
}

/** Dims the page, holds it still, and takes the click that closes the menu. */
function Backdrop() {
  return (
    <>
      <GlobalStyles styles={SCROLL_LOCK} />
      <Box
        sx={{
          position: "absolute",
          inset: "100% 0 auto",
          zIndex: -1,
          height: "100dvh",
          bgcolor: "#08131573",
        }}
      />
    </>
  );
}
