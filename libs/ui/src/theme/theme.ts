import { createTheme } from "@mui/material/styles";
import { BUTTON_OVERRIDES } from "./button-overrides";
import { DISPLAY_OVERRIDES } from "./display-overrides";
import { INPUT_OVERRIDES } from "./input-overrides";
import { DARK_PALETTE, LIGHT_PALETTE } from "./palette";
import { SURFACE_OVERRIDES } from "./surface-overrides";
import { TYPOGRAPHY } from "./typography";

export const THEME = createTheme({
  cssVariables: { colorSchemeSelector: "data" },
  colorSchemes: {
    light: { palette: LIGHT_PALETTE },
    dark: { palette: DARK_PALETTE },
  },
  // Below `sm` is a phone, below `md` a tablet; from `lg` the menu can collapse.
  breakpoints: { values: { xs: 0, sm: 768, md: 992, lg: 1280, xl: 1600 } },
  shape: { borderRadius: 8 },
  typography: TYPOGRAPHY,
  components: {
    ...BUTTON_OVERRIDES,
    ...DISPLAY_OVERRIDES,
    ...INPUT_OVERRIDES,
    ...SURFACE_OVERRIDES,
  },
});
