import Done from "@mui/icons-material/CheckRounded";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import { useCan } from "@ronda/auth";
import { visibleText } from "@ronda/domain";
import { EmptyState, Page, QueryState, RowsSkeleton } from "@ronda/ui";
import { useProgramRows } from "@ronda/views";
import { Link, Navigate } from "react-router-dom";
import { StepFrame } from "../step-frame";
import { STEP_PATHS } from "../steps";
import { ProgramForm } from "./program-form";
import { useTexts } from "./texts";

export function FirstProgramPage() {
  const t = useTexts();
  const can = useCan();

  return (
    <StepFrame step="program">
      {can("program:manage") ? (
        <Page title={t("programTitle")} subtitle={t("programText")}>
          <FirstProgram />
        </Page>
      ) : (
        <Navigate to={STEP_PATHS.report} replace />
      )}
    </StepFrame>
  );
}

function FirstProgram() {
  const t = useTexts();
  const query = useProgramRows({ query: { limit: 1 } });

  return (
    <QueryState query={query} skeleton={<RowsSkeleton />}>
      {({ bugbountyprogram: [program] }) =>
        program ? (
          <Card>
            <EmptyState
              icon={<Done />}
              tone="success"
              title={t("hasProgram")}
              description={visibleText(program.name)}
              action={
                <Button
                  component={Link}
                  to={STEP_PATHS.report}
                  variant="contained"
                >
                  {t("continue")}
                </Button>
              }
            />
          </Card>
        ) : (
          <ProgramForm />
        )
      }
    </QueryState>
  );
}
