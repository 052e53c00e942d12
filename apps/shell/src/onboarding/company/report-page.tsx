import Button from "@mui/material/Button";
import { reloadUser } from "@ronda/auth";
import { homePath, programPath, SAMPLE_PROGRAM_ID } from "@ronda/domain";
import { Page } from "@ronda/ui";
import { SampleReport } from "@ronda/views";
import { Link, useNavigate } from "react-router-dom";
import { toastFailure } from "../../errors/toast-failure";
import { StepFrame } from "../step-frame";
import { useFinish } from "./endpoints";
import { useTexts } from "./texts";

const SAMPLE_PROGRAM = programPath("company", {
  _id: SAMPLE_PROGRAM_ID,
  type: "vdp",
});

export function SampleReportPage() {
  const t = useTexts();

  return (
    <StepFrame step="report">
      <Page
        title={t("reportTitle")}
        subtitle={t("reportText")}
        actions={
          <>
            <Button component={Link} to={SAMPLE_PROGRAM} variant="outlined">
              {t("sampleProgram")}
            </Button>
            <FinishButton />
          </>
        }
      >
        <SampleReport />
      </Page>
    </StepFrame>
  );
}

function FinishButton() {
  const t = useTexts();
  const navigate = useNavigate();
  const [markDone, { isLoading, isSuccess }] = useFinish();

  async function finish() {
    const { error } = await markDone();
    if (error) return;
    await reloadUser().catch(toastFailure);
    await navigate(homePath("company"));
  }

  return (
    <Button
      variant="contained"
      loading={isLoading || isSuccess}
      onClick={finish}
    >
      {t("finish")}
    </Button>
  );
}
