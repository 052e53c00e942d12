import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import type { QueueHead } from "@ronda/contract";
import { DateTime, useFormatNumber } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { useTexts } from "./texts";

export interface QueueTile extends QueueHead {
  label: string;
  /** The list that holds exactly `count` rows. */
  to: string;
  /** Anything in it is already late, or broken. */
  isUrgent?: boolean;
}

const HOVER = { "&:hover": { bgcolor: "action.hover" } };
const INSET = { "&:focus-visible": { outlineOffset: -2 } };

/** For a flush `Section`: each queue's count, over its oldest item. */
export function QueueTiles(props: { tiles: QueueTile[]; columns: number }) {
  return (
    <Box
      component="ul"
      sx={{
        display: "grid",
        gridTemplateColumns: {
          xs: "repeat(2, minmax(0, 1fr))",
          md: `repeat(${props.columns}, minmax(0, 1fr))`,
        },
        // The card clips the outer rules.
        m: "0 -1px -1px 0",
        p: 0,
        listStyle: "none",
      }}
    >
      {props.tiles.map((tile) => (
        <Tile key={tile.label} {...tile} />
      ))}
    </Box>
  );
}

function Tile({ label, to, count, oldest, isUrgent }: QueueTile) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const color = isUrgent ? "error" : "textPrimary";

  return (
    <Box
      component="li"
      sx={{
        display: "grid",
        gridTemplate: "1fr auto / minmax(0, 1fr)",
        borderRight: 1,
        borderBottom: 1,
        borderColor: "divider",
      }}
    >
      <Link
        component={RouterLink}
        to={to}
        underline="none"
        sx={{
          display: "grid",
          alignContent: "space-between",
          p: 2,
          pb: 0.5,
          ...HOVER,
          ...INSET,
        }}
      >
        <Typography
          variant="body2"
          color="textSecondary"
          sx={{ fontWeight: 550 }}
        >
          {label}
        </Typography>
        <Typography
          variant="h1"
          component="div"
          color={count > 0 ? color : "textSecondary"}
          sx={{ mt: 0.5, fontSize: 24 }}
        >
          {formatNumber(count)}
        </Typography>
      </Link>
      <Box sx={{ height: 56, typography: "caption", color: "text.secondary" }}>
        {oldest ? (
          <Link
            component={RouterLink}
            to={oldest.path}
            title={oldest.title}
            color="inherit"
            underline="none"
            sx={{
              display: "block",
              height: "100%",
              px: 2,
              pt: 0.5,
              ...HOVER,
              ...INSET,
            }}
          >
            <Typography variant="body2" color="textPrimary" noWrap>
              {oldest.title || t("untitled")}
            </Typography>
            <Typography variant="inherit" noWrap>
              {t("oldest")} <DateTime value={oldest.at} format="relative" />
            </Typography>
          </Link>
        ) : (
          <Box sx={{ px: 2, pt: 0.5 }}>{t("clear")}</Box>
        )}
      </Box>
    </Box>
  );
}
