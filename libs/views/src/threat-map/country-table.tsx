import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Table from "@mui/material/Table";
import TableBody from "@mui/material/TableBody";
import TableCell from "@mui/material/TableCell";
import TableHead from "@mui/material/TableHead";
import TableRow from "@mui/material/TableRow";
import { ALERT_CATEGORY_LABELS } from "@ronda/domain";
import { useFormatNumber, useLanguage } from "@ronda/ui";
import { useState } from "react";
import type { LinkedProps } from "./linked";
import { useTexts } from "./texts";
import { useCountryName } from "./use-country-name";

const FIRST_ROWS = 10;

const LOOK = {
  fontVariantNumeric: "tabular-nums",
  "& .MuiTableCell-root": {
    px: { xs: 0.5, sm: 1 },
    py: 0.875,
    fontSize: { xs: 12, sm: 13 },
    whiteSpace: "normal",
  },
  "& tbody th": { fontWeight: 550 },
  "& tr:focus-visible": { outlineOffset: -2 },
};

/** A table even on a phone, since it is there to compare by. */
export function CountryTable(props: LinkedProps) {
  const { figures, shade, active, onActive } = props;
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const nameOf = useCountryName();
  const [isWhole, setWhole] = useState(false);
  const percent = new Intl.NumberFormat(language, {
    style: "percent",
    minimumFractionDigits: 1,
  });
  const rows = isWhole ? figures : figures.slice(0, FIRST_ROWS);
  const total = figures.reduce((sum, { count }) => sum + count, 0);

  return (
    <>
      <Table aria-label={t("table")} sx={LOOK}>
        <TableHead>
          <TableRow>
            <TableCell>{t("country")}</TableCell>
            <TableCell align="right">{t("events")}</TableCell>
            <TableCell align="right">{t("share")}</TableCell>
            <TableCell>{t("topCategory")}</TableCell>
          </TableRow>
        </TableHead>
        <TableBody
          onMouseLeave={() => onActive(undefined)}
          onBlur={() => onActive(undefined)}
        >
          {rows.map(({ country, count, share, topCategory }) => (
            <TableRow
              key={country}
              tabIndex={0}
              selected={country === active}
              onMouseEnter={() => onActive(country)}
              onFocus={() => onActive(country)}
            >
              <TableCell component="th" scope="row">
                <Box sx={{ display: "flex", alignItems: "center", gap: 1 }}>
                  <Box
                    sx={{ flex: "0 0 10px", height: 10, borderRadius: 0.25 }}
                    style={{ background: shade(count) }}
                  />
                  {nameOf(country)}
                </Box>
              </TableCell>
              <TableCell align="right">{formatNumber(count)}</TableCell>
              <TableCell align="right">{percent.format(share)}</TableCell>
              <TableCell>
                {ALERT_CATEGORY_LABELS[topCategory][language]}
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
      <Box
        sx={{
          display: "flex",
          alignItems: "center",
          justifyContent: "space-between",
          minHeight: 40,
          pl: { xs: 0.5, sm: 1 },
          typography: "body2",
        }}
      >
        <span>
          {t("total")} <b>{formatNumber(total)}</b>
        </span>
        {figures.length > FIRST_ROWS && (
          <Button size="small" onClick={() => setWhole(!isWhole)}>
            {isWhole ? t("showFewer") : t("showAll", { count: figures.length })}
          </Button>
        )}
      </Box>
    </>
  );
}
