import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import { NoValue, PlainText } from "@ronda/ui";
import { useDetailTexts } from "./texts";
import type { Clash } from "./use-text-draft";

export function ClashAlert({ theirs, keepMine, takeTheirs }: Clash) {
  const say = useDetailTexts();

  return (
    <Alert severity="warning" slotProps={{ message: { sx: { flex: 1 } } }}>
      {say("clash")}
      <Card sx={{ p: 1.5, my: 1 }}>
        {theirs ? <PlainText>{theirs}</PlainText> : <NoValue />}
      </Card>
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
        <Button size="small" variant="outlined" onClick={keepMine}>
          {say("keepMine")}
        </Button>
        <Button size="small" variant="outlined" onClick={takeTheirs}>
          {say("takeTheirs")}
        </Button>
      </Box>
    </Alert>
  );
}
