import Button from "@mui/material/Button";
import { useUser } from "@ronda/auth";
import { isAdmin } from "@ronda/domain";
import { Callout, listPath, Page } from "@ronda/ui";
import {
  NewAssessmentButton,
  NewProgramButton,
  ProgramTable,
} from "@ronda/views";
import { Link, useSearchParams } from "react-router-dom";
import { useTexts } from "./texts";
import { PENDING, usePendingCount } from "./use-pending-count";

export function ProgramsPage() {
  const t = useTexts();
  const canManage = isAdmin(useUser().role);

  return (
    <Page
      title={t("title")}
      subtitle={t("subtitle")}
      actions={
        canManage && (
          <>
            <NewAssessmentButton audience="internal" variant="outlined" />
            <NewProgramButton audience="internal" />
          </>
        )
      }
    >
      <PendingCallout />
      <ProgramTable
        empty={{ title: t("empty"), description: t("emptyHint") }}
      />
    </Page>
  );
}

function PendingCallout() {
  const t = useTexts();
  const count = usePendingCount();
  const [query] = useSearchParams();
  if (!count || query.getAll("status").join() === "pending") return null;

  return (
    <Callout title={t("pending", { count })} hint={t("pendingHint")}>
      <Button
        component={Link}
        to={listPath("/di/program", PENDING)}
        variant="outlined"
      >
        {t("showPending")}
      </Button>
    </Callout>
  );
}
