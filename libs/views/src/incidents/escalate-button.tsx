import Fire from "@mui/icons-material/LocalFireDepartmentOutlined";
import Button from "@mui/material/Button";
import { skipToken } from "@ronda/api-client";
import { useCan, useUser } from "@ronda/auth";
import type { Finding } from "@ronda/contract";
import { incidentPath, isAdmin } from "@ronda/domain";
import { useState } from "react";
import { Link } from "react-router-dom";
import { useReader } from "../vulnerabilities/use-reader";
import { useIncidents } from "./endpoints";
import { NewIncidentDialog } from "./new-incident-dialog";
import { useTexts } from "./texts";

/**
 * Leads to the finding's incident, or opens one. It asks the list of incidents,
 * because the finding, which its guardians read too, says nothing of them.
 */
export function EscalateButton({ finding }: { finding: Finding }) {
  const t = useTexts();
  const can = useCan();
  const reader = useReader();
  const { role } = useUser();
  const [isOpen, setOpen] = useState(false);
  const isCompany = role === "company";
  const { currentData } = useIncidents(
    (isCompany || isAdmin(role)) && can("incident:read")
      ? { query: { q: `finding=${finding._id}` } }
      : skipToken,
  );

  return (
    <>
      {currentData?.incident.map(({ _id, reference }) => (
        <Button
          key={_id}
          component={Link}
          to={incidentPath(reader, _id)}
          variant="outlined"
          startIcon={<Fire />}
        >
          {t("incident")} {reference}
        </Button>
      ))}
      {currentData?.count === 0 && isCompany && can("incident:respond") && (
        <Button
          variant="outlined"
          startIcon={<Fire />}
          onClick={() => setOpen(true)}
        >
          {t("escalate")}
        </Button>
      )}
      {isOpen && (
        <NewIncidentDialog finding={finding} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
