import { useTheme } from "@mui/material/styles";
import useMediaQuery from "@mui/material/useMediaQuery";

export function useIsPhone(): boolean {
  return useMediaQuery(useTheme().breakpoints.down("sm"), { noSsr: true });
}
