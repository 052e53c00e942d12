import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import type { RichText } from "@ronda/domain";
import { RichTextView } from "@ronda/ui";
import { signEvidence } from "../evidence/endpoints";
import { useTexts } from "./texts";

interface SummaryConflictProps {
  theirs: RichText;
  onTakeTheirs: () => void;
  onKeepMine: () => void;
}

export function SummaryConflict(props: SummaryConflictProps) {
  const t = useTexts();

  return (
    <Alert severity="warning" slotProps={{ message: { sx: { flex: 1 } } }}>
      <AlertTitle>{t("conflict")}</AlertTitle>
      <Card role="group" aria-label={t("theirs")} sx={{ p: 2, my: 1.5 }}>
        <RichTextView value={props.theirs} sign={signEvidence} />
      </Card>
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
        <Button size="small" variant="outlined" onClick={props.onKeepMine}>
          {t("keepMine")}
        </Button>
        <Button size="small" variant="outlined" onClick={props.onTakeTheirs}>
          {t("takeTheirs")}
        </Button>
      </Box>
    </Alert>
  );
}
