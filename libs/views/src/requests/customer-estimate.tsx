import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { estimatePaper, type EstimateSheet } from "@ronda/documents";
import { PdfButton } from "../documents/pdf-button";
import { EstimateBreakdown } from "./estimate-breakdown";
import { useTexts } from "./texts";

/** An estimate as its customer sees it: with its caveat, and to take away. */
export function CustomerEstimate(sheet: EstimateSheet) {
  const t = useTexts();

  return (
    <Stack spacing={1.5}>
      <EstimateBreakdown estimate={sheet.estimate} />
      <Typography variant="body2" color="textSecondary">
        {t("caveat")}
      </Typography>
      <PdfButton
        label={t("download")}
        layOut={(reader) => estimatePaper(sheet, reader)}
      />
    </Stack>
  );
}
