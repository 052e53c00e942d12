import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogTitle from "@mui/material/DialogTitle";
import Typography from "@mui/material/Typography";
import type { WebhookDelivery } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import { CopyButton, DateTime, Fact, Facts, Snippet } from "@ronda/ui";
import { DeliveryTag } from "./status-tags";
import { useTexts } from "./texts";

interface DeliveryDialogProps {
  title: string;
  delivery: WebhookDelivery;
  onClose: () => void;
}

export function DeliveryDialog({
  title,
  delivery,
  onClose,
}: DeliveryDialogProps) {
  const t = useTexts();
  const { last_tried_at: last, next_try_at: next, answer, error } = delivery;

  return (
    <Dialog open fullWidth maxWidth="sm" onClose={onClose}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent
        sx={{ display: "grid", gridTemplateColumns: "100%", gap: 2 }}
      >
        {error && <Alert severity="error">{error}</Alert>}
        <Facts>
          <Fact label={t("status")}>
            <DeliveryTag delivery={delivery} />
          </Fact>
          <Fact label={t("attempts")}>{delivery.attempts}</Fact>
          {last && (
            <Fact label={t("lastTry")}>
              <DateTime value={last} />
            </Fact>
          )}
          {next && (
            <Fact label={t("nextTry")}>
              <DateTime value={next} />
            </Fact>
          )}
          <Fact label={t("idHeader")}>{delivery._id}</Fact>
        </Facts>
        {answer && <Quoted label={t("answer")} text={visibleText(answer)} />}
        <Quoted label={t("payload")} text={delivery.payload} />
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          {t("close")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function Quoted({ label, text }: { label: string; text: string }) {
  const t = useTexts();

  return (
    <div>
      <Typography variant="subtitle2" component="h3" gutterBottom>
        {label}
      </Typography>
      <Snippet text={text}>
        <CopyButton size="small" text={text} label={t("copy")} />
      </Snippet>
    </div>
  );
}
