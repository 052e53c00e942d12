import Typography from "@mui/material/Typography";
import { PlainText } from "@ronda/ui";

export function Note({ text }: { text: string | null }) {
  if (!text) return null;

  return (
    <Typography
      variant="body2"
      sx={{ mt: 0.5, pl: 1.25, borderLeft: 2, borderColor: "divider" }}
    >
      <PlainText>{text}</PlainText>
    </Typography>
  );
}
