import Button from "@mui/material/Button";
import { useFormatNumber } from "@ronda/ui";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";

interface ViewAllProps {
  to: string;
  title: string;
  count?: number;
}

/** Leads from a section's few rows to the whole list. */
export function ViewAll({ to, title, count }: ViewAllProps) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const label = count
    ? t("viewAllCount", { n: formatNumber(count) })
    : t("viewAll");

  return (
    <Button
      component={Link}
      to={to}
      size="small"
      aria-label={`${label}: ${title}`}
      sx={{ my: -0.625, mr: -1 }}
    >
      {label}
    </Button>
  );
}
