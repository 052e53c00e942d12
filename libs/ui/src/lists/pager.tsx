import Box from "@mui/material/Box";
import MenuItem from "@mui/material/MenuItem";
import Pagination from "@mui/material/Pagination";
import Select from "@mui/material/Select";
import Typography from "@mui/material/Typography";
import { useFormatNumber } from "../display";
import { PAGE_SIZES } from "./list-params";
import { useTexts } from "./texts";

interface PagerProps {
  page: number;
  limit: number;
  count: number;
  onChange: (change: { page: number } | { limit: number }) => void;
}

export function Pager({ page, limit, count, onChange }: PagerProps) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const pages = Math.ceil(count / limit);

  return (
    <Box
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        justifyContent: "center",
        gap: 1.5,
      }}
    >
      <Typography
        role="status"
        variant="body2"
        color="textSecondary"
        sx={{ flex: "1 0 auto" }}
      >
        {t("displaying", {
          first: formatNumber((page - 1) * limit + 1),
          last: formatNumber(Math.min(page * limit, count)),
          total: formatNumber(count),
        })}
      </Typography>
      {count > Math.min(...PAGE_SIZES) && (
        <Select
          value={limit}
          onChange={(event) => onChange({ limit: event.target.value })}
          inputProps={{ "aria-label": t("pageSize") }}
          sx={{ height: 32, fontSize: 13 }}
        >
          {PAGE_SIZES.map((size) => (
            <MenuItem key={size} value={size}>
              {t("perPage", { size })}
            </MenuItem>
          ))}
        </Select>
      )}
      {pages > 1 && (
        <Pagination
          aria-label={t("pages")}
          count={pages}
          page={page}
          siblingCount={0}
          onChange={(_, page) => onChange({ page })}
          getItemAriaLabel={(type, page) =>
            type === "next" || type === "previous"
              ? t(type)
              : t("page", { page: String(page) })
          }
        />
      )}
    </Box>
  );
}
