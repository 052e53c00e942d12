import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogTitle from "@mui/material/DialogTitle";
import type { ClaimedDomain, ProofCheck } from "@ronda/contract";
import { PlainText } from "@ronda/ui";
import { useCheckDomain } from "./endpoints";
import { ProofInstructions } from "./proof-instructions";
import { useTexts } from "./domain-texts";

interface ProofDialogProps {
  domain: ClaimedDomain;
  onClose: () => void;
}

export function ProofDialog({ domain, onClose }: ProofDialogProps) {
  const t = useTexts();
  const [check, { data, isLoading }] = useCheckDomain();
  const isFound = data?.checks.some(({ outcome }) => outcome === "found");

  return (
    <Dialog open fullWidth maxWidth="sm" onClose={onClose}>
      <DialogTitle>
        <PlainText>{t("proveTitle", { name: domain.unicode_name })}</PlainText>
      </DialogTitle>
      <DialogContent sx={{ display: "flex", flexDirection: "column", gap: 2 }}>
        <ProofInstructions domain={domain} />
        {data && <Outcome checks={data.checks} />}
      </DialogContent>
      <DialogActions>
        <Button variant={isFound ? "contained" : "outlined"} onClick={onClose}>
          {t("close")}
        </Button>
        <Button
          variant={isFound ? "outlined" : "contained"}
          loading={isLoading}
          onClick={() => check({ params: { id: domain._id } })}
        >
          {t("checkNow")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

const reveal = (alert: HTMLElement | null) => void alert?.scrollIntoView();

function Outcome({ checks }: { checks: ProofCheck[] }) {
  const t = useTexts();
  const found = checks.find(({ outcome }) => outcome === "found");

  return (
    <Alert
      ref={reveal}
      severity={found ? "success" : "warning"}
      sx={{ flexShrink: 0, overflowWrap: "anywhere" }}
    >
      <AlertTitle>{t(found ? `${found.method}Proved` : "notFound")}</AlertTitle>
      {checks.map(({ method, message }) => (
        <div key={method}>
          <b>{t(method)}:</b> {message}
        </div>
      ))}
    </Alert>
  );
}
