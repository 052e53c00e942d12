import Add from "@mui/icons-material/AddRounded";
import Sensors from "@mui/icons-material/SensorsRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import type { AlertSource, KeyedSource } from "@ronda/contract";
import { EmptyState, QueryState, Section } from "@ronda/ui";
import { useState } from "react";
import { EndKeyDialog } from "./end-key-dialog";
import { useSources } from "./endpoints";
import { KeyDialog } from "./key-dialog";
import { KEY_PLACEHOLDER } from "./recipes";
import { SetUpGuide } from "./set-up-guide";
import { SourceDialog } from "./source-dialog";
import { SourcesTable, type SourceAction } from "./sources-table";
import { useTexts } from "./texts";
import { UploadButton } from "./upload-button";

type Step =
  | { action: "create" }
  | { action: SourceAction; source: AlertSource }
  | { action: "show"; issued: KeyedSource };

export function SourcesPanel() {
  const t = useTexts();
  const query = useSources();
  const [step, setStep] = useState<Step>();

  return (
    <>
      <QueryState query={query}>
        {({ source: sources, allowed_actions }) => (
          <>
            <Box
              sx={{
                display: "flex",
                flexWrap: "wrap",
                gap: 1,
                ":empty": { display: "none" },
              }}
            >
              {allowed_actions.includes("create") && (
                <Button
                  variant="contained"
                  startIcon={<Add />}
                  onClick={() => setStep({ action: "create" })}
                >
                  {t("addSource")}
                </Button>
              )}
              <UploadButton />
            </Box>
            <Card>
              {sources.length ? (
                <SourcesTable
                  sources={sources}
                  onAction={(action, source) => setStep({ action, source })}
                />
              ) : (
                <EmptyState
                  icon={<Sensors />}
                  title={t("none")}
                  description={t("noneHint")}
                />
              )}
            </Card>
            <Section
              title={t("connect")}
              description={t("connectHint", { key: KEY_PLACEHOLDER })}
            >
              <SetUpGuide sourceKey={KEY_PLACEHOLDER} />
            </Section>
          </>
        )}
      </QueryState>
      {step && <StepDialog step={step} onStep={setStep} />}
    </>
  );
}

function StepDialog({
  step,
  onStep,
}: {
  step: Step;
  onStep: (next?: Step) => void;
}) {
  const onClose = () => onStep();
  const onIssued = (issued: KeyedSource) => onStep({ action: "show", issued });
  const exits = { onClose, onIssued };

  switch (step.action) {
    case "show":
      return <KeyDialog issued={step.issued} onClose={onClose} />;
    case "create":
      return <SourceDialog {...exits} />;
    case "edit":
      return <SourceDialog source={step.source} {...exits} />;
    default:
      return (
        <EndKeyDialog source={step.source} action={step.action} {...exits} />
      );
  }
}
