import Add from "@mui/icons-material/AddRounded";
import Button from "@mui/material/Button";
import { useCan } from "@ronda/auth";
import { Page } from "@ronda/ui";
import { useState } from "react";
import { useReader } from "../../vulnerabilities/use-reader";
import { NewIncidentDialog } from "../new-incident-dialog";
import { useTexts } from "../texts";
import { IncidentTable } from "./incident-table";
import { useListTexts } from "./texts";

export function IncidentsPage() {
  const t = useTexts();
  const say = useListTexts();
  const can = useCan();
  const reader = useReader();
  const [isOpen, setOpen] = useState(false);

  return (
    <Page
      title={t("incidents")}
      subtitle={say(`about.${reader}`)}
      actions={
        reader === "company" &&
        can("incident:respond") && (
          <Button
            variant="contained"
            startIcon={<Add />}
            onClick={() => setOpen(true)}
          >
            {say("new")}
          </Button>
        )
      }
    >
      <IncidentTable />
      {isOpen && <NewIncidentDialog onClose={() => setOpen(false)} />}
    </Page>
  );
}
