import Box from "@mui/material/Box";
import Checkbox from "@mui/material/Checkbox";
import FormControlLabel from "@mui/material/FormControlLabel";
import type { ReactNode } from "react";
import { useFormatNumber } from "../display";
import { useTexts } from "./texts";

const BAR = {
  position: "relative",
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  gap: 1,
  minHeight: 44,
  px: 1.25,
  py: 0.5,
  borderBottom: 1,
  borderColor: "divider",
};
const STICKY = {
  position: "sticky",
  top: 0,
  zIndex: 2,
  bgcolor: "background.subtle",
  px: 1,
};

interface TickBarProps<Row> {
  /** The page's rows that can be ticked. */
  listed: Row[];
  ticks: { rows: Row[]; set: (rows: Row[]) => void };
  /** Where the selection reaches past this page. */
  count?: number;
  isSticky?: boolean;
  /** What can be done with the ticked rows. */
  children: ReactNode;
}

/** The head of a list whose rows can be ticked. */
export function TickBar<Row>(props: TickBarProps<Row>) {
  const { listed, ticks, count = ticks.rows.length } = props;
  const t = useTexts();
  const amount = useFormatNumber()(count);
  const isWholePage = ticks.rows.length === listed.length;

  return (
    <Box
      role="group"
      aria-label={t("selection")}
      sx={[BAR, !!props.isSticky && STICKY]}
    >
      <FormControlLabel
        label={count ? t("ticked", { amount }) : t("tickPage")}
        checked={isWholePage}
        onChange={() => ticks.set(count ? [] : listed)}
        control={
          <Checkbox
            indeterminate={count > 0 && !isWholePage}
            sx={{ p: 0.75, mr: 0.5 }}
          />
        }
        slotProps={{ typography: { variant: "body2", color: "textSecondary" } }}
        sx={{ m: 0, mr: "auto" }}
      />
      {props.children}
    </Box>
  );
}
