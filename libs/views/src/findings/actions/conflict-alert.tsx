import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Box from "@mui/material/Box";
import { PlainText } from "@ronda/ui";
import { useTexts } from "./texts";

export function ConflictAlert(props: { unsent?: string; onClose: () => void }) {
  const t = useTexts();

  return (
    <Alert severity="warning" closeText={t("dismiss")} onClose={props.onClose}>
      <AlertTitle>{t("conflict")}</AlertTitle>
      {t("conflictHint")}
      {props.unsent && (
        <>
          {` ${t("unsent")}`}
          <Box
            component="blockquote"
            sx={{
              m: 0,
              mt: 1,
              pl: 1.5,
              borderLeft: 2,
              color: "text.primary",
              borderColor: "warning.main",
            }}
          >
            <PlainText>{props.unsent}</PlainText>
          </Box>
        </>
      )}
    </Alert>
  );
}
