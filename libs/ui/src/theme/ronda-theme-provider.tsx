import "./fonts.css";
import CssBaseline from "@mui/material/CssBaseline";
import { ThemeProvider } from "@mui/material/styles";
import type { ReactNode } from "react";
import { THEME } from "./theme";

/**
 * Mounted once, by the shell. It follows the system's light or dark scheme
 * until `useColorScheme().setMode` chooses one.
 */
export function RondaThemeProvider({ children }: { children: ReactNode }) {
  return (
    <ThemeProvider theme={THEME} noSsr disableTransitionOnChange>
      <CssBaseline enableColorScheme />
      {children}
    </ThemeProvider>
  );
}
