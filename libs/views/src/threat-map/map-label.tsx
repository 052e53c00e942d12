import Box from "@mui/material/Box";
import { ALERT_CATEGORY_LABELS, type CountryFigure } from "@ronda/domain";
import { useFormatNumber, useLanguage } from "@ronda/ui";
import { HEIGHT, PLACES, WIDTH } from "./atlas";
import { useCountryName } from "./use-country-name";

export function MapLabel({ country, count, topCategory }: CountryFigure) {
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const nameOf = useCountryName();
  const place = PLACES.get(country);
  if (!place) return null;
  const across = (100 * place.x) / WIDTH;

  return (
    <Box
      aria-hidden
      sx={{
        position: "absolute",
        px: 1,
        py: 0.5,
        borderRadius: 0.75,
        bgcolor: "text.primary",
        color: "background.paper",
        typography: "caption",
        whiteSpace: "nowrap",
        pointerEvents: "none",
      }}
      style={{
        left: `${across}%`,
        top: `${(100 * place.y) / HEIGHT}%`,
        // The nearer to an edge, the further it leans away, so it is never cut off.
        transform: `translate(-${across}%, 14px)`,
      }}
    >
      <b>
        {nameOf(country)} · {formatNumber(count)}
      </b>
      <div>{ALERT_CATEGORY_LABELS[topCategory][language]}</div>
    </Box>
  );
}
