import Box from "@mui/material/Box";
import type { Language } from "@ronda/domain";
import type { ReactNode } from "react";

const SALTIRE = "M0 0l30 20M30 0L0 20";
const CROSS = "M15 0v20M0 10h30";

const DRAWINGS: Record<Language, ReactNode> = {
  en: (
    <>
      <path d="M0 0h30v20H0z" fill="#012169" />
      <path d={SALTIRE} stroke="#fff" strokeWidth="4" />
      <path d={SALTIRE} stroke="#c8102e" strokeWidth="1.5" />
      <path d={CROSS} stroke="#fff" strokeWidth="6.5" />
      <path d={CROSS} stroke="#c8102e" strokeWidth="4" />
    </>
  ),
  id: (
    <>
      <path d="M0 0h30v20H0z" fill="#fff" />
      <path d="M0 0h30v10H0z" fill="#e11d2e" />
    </>
  ),
};

export function Flag({ language }: { language: Language }) {
  return (
    <Box
      component="svg"
      aria-hidden
      viewBox="0 0 30 20"
      sx={{
        width: 21,
        height: 14,
        borderRadius: "3px",
        outline: "1px solid",
        outlineColor: (theme) => theme.vars.palette.divider,
      }}
    >
      {DRAWINGS[language]}
    </Box>
  );
}
