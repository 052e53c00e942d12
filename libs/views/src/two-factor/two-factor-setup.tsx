import Typography from "@mui/material/Typography";
import { invalidate } from "@ronda/api-client";
import { reloadUser } from "@ronda/auth";
import { useState } from "react";
import { BeginStep, type Enrolment } from "./begin-step";
import { RecoveryCodes } from "./recovery-codes";
import { ScanStep } from "./scan-step";
import { useTexts } from "./texts";

interface TwoFactorSetupProps {
  /** Called once the recovery codes are kept and the user is read again. */
  onDone: () => void;
  /** Offered until two-factor is on. After that, only `onDone` leads out. */
  onCancel?: () => void;
}

/** Password, QR code, recovery codes. The page or dialog around it gives the title. */
export function TwoFactorSetup({ onDone, onCancel }: TwoFactorSetupProps) {
  const t = useTexts();
  const [enrolment, setEnrolment] = useState<Enrolment>();
  const [codes, setCodes] = useState<string[]>();

  // Any sooner, and a lifted hold would lead away from the recovery codes.
  async function finish() {
    await reloadUser();
    invalidate(["Account", "Team"]);
    onDone();
  }

  return (
    <div>
      <Typography
        role="status"
        variant="overline"
        component="p"
        color="primary"
      >
        {t("step", { step: codes ? 3 : enrolment ? 2 : 1 })}
      </Typography>
      {codes ? (
        <RecoveryCodes codes={codes} onKept={finish} />
      ) : enrolment ? (
        <ScanStep {...enrolment} onEnabled={setCodes} onCancel={onCancel} />
      ) : (
        <BeginStep onBegun={setEnrolment} onCancel={onCancel} />
      )}
    </div>
  );
}
