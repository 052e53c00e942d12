import Search from "@mui/icons-material/SearchRounded";
import Box from "@mui/material/Box";
import ButtonBase from "@mui/material/ButtonBase";
import { toast } from "@ronda/notifications";
import type { Feature } from "@ronda/views";
import { createElement, useEffect, useEffectEvent, useState } from "react";
import { useTexts } from "../layout/texts";
import { preload, useLoaded } from "../routing/use-loaded";
import type { PaletteProps } from "./palette";
import { isShortcut, SHORTCUT } from "./shortcut";

const loadPalette = () => import("./palette").then((m) => m.Palette);

/** So that the first letters typed find it there. A failure shows on opening. */
const fetchAhead = () => void preload(loadPalette).catch(() => undefined);

const WHEN_WIDE = { xs: "none", md: "inline" };

export function SearchButton({ features }: { features: Feature[] }) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.key === SHORTCUT.modifier) fetchAhead();
      if (!isShortcut(event)) return;
      event.preventDefault();
      if (!event.repeat) setOpen((was) => !was);
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <>
      <ButtonBase
        aria-label={t("search")}
        aria-haspopup="dialog"
        aria-keyshortcuts={`${SHORTCUT.modifier}+K`}
        onPointerEnter={fetchAhead}
        onFocus={fetchAhead}
        onClick={() => setOpen(true)}
        sx={{
          flex: { xs: "none", md: "0 1 280px" },
          gap: 1,
          height: 36,
          px: 1,
          ml: { xs: "auto", md: 1 },
          mr: { sm: 1 },
          border: { md: 1 },
          borderColor: { md: "divider" },
          borderRadius: 1,
          typography: "body2",
          color: "text.secondary",
          "&:hover": { bgcolor: "action.hover" },
        }}
      >
        <Search fontSize="small" />
        <Box component="span" sx={{ display: WHEN_WIDE, mr: "auto" }}>
          {t("search")}
        </Box>
        <Box
          component="kbd"
          aria-hidden
          sx={{ display: WHEN_WIDE, typography: "caption" }}
        >
          {SHORTCUT.label}
        </Box>
      </ButtonBase>
      {isOpen && (
        <LazyPalette features={features} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function LazyPalette(props: PaletteProps) {
  const t = useTexts();
  const { value: palette, error } = useLoaded(loadPalette);
  const giveUp = useEffectEvent(() => {
    toast.error(t("searchFailed"));
    props.onClose();
  });
  useEffect(() => {
    if (error) giveUp();
  }, [error]);

  return palette && createElement(palette, props);
}
