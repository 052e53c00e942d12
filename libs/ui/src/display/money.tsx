import Box from "@mui/material/Box";
import { formatRupiah } from "@ronda/domain";

interface MoneyProps {
  amount: number;
  /** Marks a gain with a plus, for a list of movements. */
  signed?: boolean;
}

export function Money({ amount, signed = false }: MoneyProps) {
  return (
    <Box
      component="span"
      sx={{ whiteSpace: "nowrap", fontVariantNumeric: "tabular-nums" }}
    >
      {`${signed && amount > 0 ? "+" : ""}${formatRupiah(amount)}`}
    </Box>
  );
}
