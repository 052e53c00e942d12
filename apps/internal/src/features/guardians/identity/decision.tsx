import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import type { KycCheck } from "@ronda/contract";
import { guardianPath, visibleText } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { useState } from "react";
import { Link, useParams } from "react-router-dom";
import { useKycQueueHead } from "../../../accounts/endpoints";
import { QuestionDialog } from "../../../accounts/question-dialog";
import { ReasonDialog } from "../../../accounts/reason-dialog";
import { useDecideKyc } from "../endpoints";
import { useTexts } from "./texts";

type Verdict = "approved" | "refused";

interface DecisionProps {
  check: KycCheck;
  wasSeen: boolean;
  onDecided: () => void;
}

export function Decision({ check, wasSeen, onDecided }: DecisionProps) {
  const t = useTexts();
  const [asked, ask] = useState<Verdict>();
  const [decideKyc, { isSuccess }] = useDecideKyc();
  const close = () => ask(undefined);

  async function decide(status: Verdict, reason?: string) {
    const params = { id: check._id };
    await decideKyc({ params, body: { status, reason } }).unwrap();
    toast.success(t(status));
    onDecided();
  }

  if (isSuccess) return <NextCheck />;
  if (check.status !== "pending") return null;
  return (
    <Box
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        justifyContent: "end",
        gap: 1,
      }}
    >
      {!wasSeen && (
        <Typography
          variant="body2"
          color="textSecondary"
          sx={{ flex: { xs: "1 0 100%", sm: 1 } }}
        >
          {t("lookFirst")}
        </Typography>
      )}
      <Button variant="outlined" onClick={() => ask("refused")}>
        {t("refuse")}
      </Button>
      <Button
        variant="contained"
        disabled={!wasSeen}
        onClick={() => ask("approved")}
      >
        {t("approve")}
      </Button>
      {asked === "approved" && (
        <QuestionDialog
          title={t("approveQuestion")}
          description={t("approveEffect", {
            name: visibleText(check.legal_name),
          })}
          confirmLabel={t("approve")}
          onConfirm={() => decide("approved")}
          onClose={close}
        />
      )}
      {asked === "refused" && (
        <ReasonDialog
          destructive
          title={t("refuseQuestion")}
          description={t("refuseEffect")}
          hint={t("refuseHint")}
          confirmLabel={t("refuse")}
          onConfirm={(reason) => decide("refused", reason)}
          onClose={close}
        />
      )}
    </Box>
  );
}

function NextCheck() {
  const t = useTexts();
  const { id } = useParams();
  const next = useKycQueueHead().data?.userguardian.find(
    (guardian) => guardian._id !== id,
  );

  return (
    next && (
      <Button
        component={Link}
        to={guardianPath(next._id)}
        variant="contained"
        sx={{ alignSelf: "end" }}
      >
        {t("next")}
      </Button>
    )
  );
}
