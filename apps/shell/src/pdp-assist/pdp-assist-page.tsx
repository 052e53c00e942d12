import Box from "@mui/material/Box";
import { pdpReadinessOf } from "@ronda/domain";
import { Page } from "@ronda/ui";
import { PdpGaps, PdpScores } from "@ronda/views";
import { useEffect, useRef } from "react";
import { LandingLayout } from "../layout/landing-layout";
import { HelpCallout } from "./help-callout";
import { Introduction } from "./introduction";
import { Progress } from "./progress";
import { Questions } from "./questions";
import { useStep, type Step } from "./steps";
import { useTexts } from "./texts";
import { useAnswers } from "./use-answers";

export function PdpAssistPage() {
  const t = useTexts();
  const step = useStep();
  const content = useFocusOnChange(step);
  const { answers, answer, clear } = useAnswers();
  const readiness = pdpReadinessOf(answers);
  const answered = Object.keys(answers).length;

  return (
    <LandingLayout>
      <Box sx={{ width: "100%", maxWidth: 1040, mx: "auto" }}>
        <Page title={t("title")} subtitle={t("subtitle")}>
          {step && <Progress step={step} answered={answered} onClear={clear} />}
          <Box
            ref={content}
            tabIndex={-1}
            sx={{ display: "grid", gap: 2, "&:focus-visible": { outline: 0 } }}
          >
            {step === "result" ? (
              <>
                <PdpScores readiness={readiness} answers={answers} />
                <HelpCallout answers={answers} />
                <PdpGaps gaps={readiness.gaps} />
              </>
            ) : step ? (
              <Questions section={step} answers={answers} onAnswer={answer} />
            ) : (
              <>
                <Introduction answers={answers} />
                <HelpCallout answers={answers} />
              </>
            )}
          </Box>
        </Page>
      </Box>
    </LandingLayout>
  );
}

/** A step replaces a long one, whose last button had the focus. */
function useFocusOnChange(step: Step | undefined) {
  const content = useRef<HTMLDivElement>(null);
  const shown = useRef(step);

  useEffect(() => {
    if (shown.current === step) return;
    shown.current = step;
    content.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [step]);

  return content;
}
