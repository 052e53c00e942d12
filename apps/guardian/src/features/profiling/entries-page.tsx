import Add from "@mui/icons-material/AddRounded";
import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import { profilingFormPath, programPath } from "@ronda/domain";
import { Page, QueryPage } from "@ronda/ui";
import {
  EntryStatusStats,
  EntryTable,
  useProfilingSummary,
} from "@ronda/views";
import { Link, useParams } from "react-router-dom";
import { useTexts } from "./texts";

export function EntriesPage() {
  const { id = "" } = useParams();
  const t = useTexts();
  const query = useProfilingSummary({ params: { id } });

  return (
    <QueryPage query={query} title={t("entries")}>
      {(summary) => {
        const { program, allowed_actions } = summary;
        const reports = allowed_actions.includes("report");
        return (
          <Page
            title={t("entries")}
            subtitle={t("entriesHint")}
            back={{ to: programPath("guardian", program), label: program.name }}
            actions={
              reports && (
                <Button
                  component={Link}
                  to={profilingFormPath(id)}
                  variant="contained"
                  startIcon={<Add />}
                >
                  {t("report")}
                </Button>
              )
            }
          >
            {!reports && <Alert severity="info">{t("closed")}</Alert>}
            <EntryStatusStats query={query} />
            <EntryTable
              summary={summary}
              empty={{
                title: t("none"),
                description: reports ? t("noneHint") : undefined,
              }}
            />
          </Page>
        );
      }}
    </QueryPage>
  );
}
