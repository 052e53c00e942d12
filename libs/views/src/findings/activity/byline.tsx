import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { TimelineEntry } from "@ronda/contract";
import { DateTime, PlainText } from "@ronda/ui";
import { useTexts } from "./texts";

export function Byline(props: { entry: TimelineEntry; children?: string }) {
  const { author, created_at } = props.entry;
  const t = useTexts();

  return (
    <Typography variant="body2" color="textSecondary" sx={{ py: 0.5 }}>
      <Box component="span" sx={{ fontWeight: 600, color: "text.primary" }}>
        <PlainText>{author?.full_name ?? t("anonymous")}</PlainText>
      </Box>{" "}
      {props.children} · <DateTime value={created_at} format="relative" />
    </Typography>
  );
}
