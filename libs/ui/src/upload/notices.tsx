import Alert from "@mui/material/Alert";
import { useTexts } from "./texts";

interface NoticesProps {
  messages: string[];
  onClose: () => void;
}

/** What a field would not take. The field's own value is still good. */
export function Notices({ messages, onClose }: NoticesProps) {
  const t = useTexts();
  if (!messages.length) return null;

  return (
    <Alert
      severity="warning"
      closeText={t("close")}
      onClose={onClose}
      sx={{ mt: 1, whiteSpace: "pre-line", overflowWrap: "anywhere" }}
    >
      {messages.join("\n")}
    </Alert>
  );
}
