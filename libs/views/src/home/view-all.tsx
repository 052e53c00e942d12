import Button from "@mui/material/Button";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";

/** Leads from a section's few rows to the whole list. */
export function ViewAll({ to, title }: { to: string; title: string }) {
  const t = useTexts();

  return (
    <Button
      component={Link}
      to={to}
      size="small"
      aria-label={t("viewAllOf", { title })}
      sx={{ my: -0.625, mr: -1 }}
    >
      {t("viewAll")}
    </Button>
  );
}
