import Button from "@mui/material/Button";
import { useTexts } from "./texts";

export const CONTENT_ID = "content";

export function SkipLink() {
  const t = useTexts();

  return (
    <Button
      href={`#${CONTENT_ID}`}
      variant="contained"
      sx={{
        position: "fixed",
        top: 8,
        left: 8,
        zIndex: "tooltip",
        "&:not(:focus)": { transform: "translateY(-200%)" },
      }}
    >
      {t("skip")}
    </Button>
  );
}
