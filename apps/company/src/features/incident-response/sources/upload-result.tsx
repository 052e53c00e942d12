import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import Typography from "@mui/material/Typography";
import type { IntakeResult } from "@ronda/contract";
import { Fact, Facts, PlainText, useFormatNumber } from "@ronda/ui";
import { useUploadTexts } from "./upload-texts";

const OUTCOMES = ["stored", "resent", "skipped", "rejected"] as const;

interface UploadResultProps {
  result: IntakeResult;
  onAgain: () => void;
  onClose: () => void;
}

export function UploadResult({ result, onAgain, onClose }: UploadResultProps) {
  const { problems, rejected } = result;
  const t = useUploadTexts();
  const format = useFormatNumber();
  // In an array written on one line, the line alone would not find them.
  const isOneLine = problems.some(({ line, record }) => record > line);

  return (
    <>
      <DialogContent tabIndex={0} sx={{ display: "grid", gap: 2 }}>
        <Alert severity={rejected ? "warning" : "success"}>
          {t(rejected ? "partlyRead" : "read")}
        </Alert>
        <Facts>
          {OUTCOMES.map((outcome) => (
            <Fact key={outcome} label={t(outcome)}>
              {format(result[outcome])}
            </Fact>
          ))}
        </Facts>
        {rejected > 0 && (
          <Box component="ul" aria-label={t("rejected")} sx={{ m: 0, p: 0 }}>
            {problems.map(({ line, record, message }, index) => (
              <Box
                component="li"
                key={index}
                sx={{
                  display: "block",
                  py: 1,
                  borderTop: 1,
                  borderColor: "divider",
                }}
              >
                <Typography variant="subtitle2" component="div">
                  {t(isOneLine ? "lineAndRecord" : "line", { line, record })}
                </Typography>
                <Typography variant="body2" color="textSecondary">
                  <PlainText>{message}</PlainText>
                </Typography>
              </Box>
            ))}
          </Box>
        )}
        {rejected > problems.length && (
          <Typography variant="body2">
            {t("more", { number: format(rejected - problems.length) })}
          </Typography>
        )}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onAgain}>
          {t("another")}
        </Button>
        <Button autoFocus variant="contained" onClick={onClose}>
          {t("done")}
        </Button>
      </DialogActions>
    </>
  );
}
