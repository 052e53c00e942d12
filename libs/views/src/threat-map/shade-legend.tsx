import Box from "@mui/material/Box";
import { useFormatNumber } from "@ronda/ui";
import { shadeOf } from "./shades";
import { useTexts } from "./texts";

export function ShadeLegend({ floors }: { floors: number[] }) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  if (!floors.length) return null;

  return (
    <Box
      aria-hidden
      sx={{
        display: "flex",
        justifyContent: "center",
        gap: "2px",
        mt: 1.5,
        typography: "caption",
        color: "text.secondary",
      }}
    >
      <Box sx={{ mr: 1, mt: "-5px" }}>{t("events")}</Box>
      {floors.map((floor) => (
        <Box key={floor} sx={{ flex: "0 1 56px" }}>
          <Box
            sx={{ height: 8, mb: 0.25, borderRadius: 0.25 }}
            style={{ background: shadeOf(floor, floors) }}
          />
          {formatNumber(floor)}+
        </Box>
      ))}
    </Box>
  );
}
