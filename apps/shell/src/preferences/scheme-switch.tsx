import DarkMode from "@mui/icons-material/DarkModeOutlined";
import LightMode from "@mui/icons-material/LightModeOutlined";
import IconButton from "@mui/material/IconButton";
import { useColorScheme } from "@mui/material/styles";
import { useTexts } from "./texts";

export function SchemeSwitch() {
  const t = useTexts();
  const { colorScheme, setMode } = useColorScheme();
  const isDark = colorScheme === "dark";

  return (
    <IconButton
      aria-label={t(isDark ? "toLight" : "toDark")}
      onClick={() => setMode(isDark ? "light" : "dark")}
    >
      {isDark ? <LightMode fontSize="small" /> : <DarkMode fontSize="small" />}
    </IconButton>
  );
}
