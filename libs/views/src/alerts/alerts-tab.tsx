import Button from "@mui/material/Button";
import type { Incident } from "@ronda/contract";
import { ALERTS_PATH } from "@ronda/domain";
import { listPath } from "@ronda/ui";
import { Link } from "react-router-dom";
import { useReader } from "../vulnerabilities/use-reader";
import { AlertTable } from "./list/alert-table";
import { useTexts } from "./texts";

const UNDECIDED = listPath(ALERTS_PATH, { status: ["new", "acknowledged"] });

export function AlertsTab({ incident }: { incident: Incident }) {
  const t = useTexts();
  const mayMerge =
    useReader() === "company" && incident.allowed_actions.includes("respond");

  return (
    <AlertTable
      scope={{ incident: incident._id }}
      empty={{
        title: t("none"),
        description: t("noneInIncident"),
        action: mayMerge && (
          <Button component={Link} to={UNDECIDED} variant="outlined">
            {t("findAlerts")}
          </Button>
        ),
      }}
    />
  );
}
