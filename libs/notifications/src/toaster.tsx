import Alert from "@mui/material/Alert";
import Portal from "@mui/material/Portal";
import Snackbar from "@mui/material/Snackbar";
import Stack from "@mui/material/Stack";
import { PlainText } from "@ronda/ui";
import { useDispatch, useSelector } from "react-redux";
import { useTexts } from "./texts";
import { toasts, type Toast } from "./toast";

const SHOWN_MS = { success: 4_000, info: 8_000, error: 8_000 };

export function Toaster() {
  const shown = useSelector(toasts.selectSlice);
  // An open dialog hides from screen readers whatever was in the page before it.
  if (shown.length === 0) return null;

  return (
    <Portal>
      <Stack
        spacing={1}
        sx={{
          position: "fixed",
          inset: { xs: "64px 16px auto", sm: "8px 16px auto" },
          zIndex: "snackbar",
          alignItems: "center",
          pointerEvents: "none",
        }}
      >
        {shown.map((toast) => (
          <ToastMessage key={toast.id} {...toast} />
        ))}
      </Stack>
    </Portal>
  );
}

function ToastMessage({ id, severity, message }: Toast) {
  const t = useTexts();
  const dispatch = useDispatch();
  const dismiss = () => dispatch(toasts.actions.dismissed(id));

  return (
    <Snackbar
      open
      autoHideDuration={SHOWN_MS[severity]}
      onClose={(_, reason) => reason === "timeout" && dismiss()}
      sx={{ position: "static", maxWidth: 480, pointerEvents: "auto" }}
    >
      <Alert
        severity={severity}
        role={severity === "error" ? "alert" : "status"}
        closeText={t("dismiss")}
        onClose={dismiss}
        sx={{ boxShadow: 3 }}
      >
        <PlainText>{message}</PlainText>
      </Alert>
    </Snackbar>
  );
}
