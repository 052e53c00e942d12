import Button from "@mui/material/Button";
import { LinkTabs, Page } from "@ronda/ui";
import { FindingTable, type FindingListOptions } from "@ronda/views";
import { Link, Navigate, useParams } from "react-router-dom";
import { useTexts } from "./texts";

const PATH = "/dg/submission";

interface Tab extends FindingListOptions {
  value: "all" | "waiting" | "draft";
  to: string;
}

const TABS: Tab[] = [
  { value: "all", to: PATH, fixed: { waiting: [] } },
  { value: "waiting", to: `${PATH}/waiting`, fixed: { waiting: ["true"] } },
  {
    value: "draft",
    to: `${PATH}/draft`,
    fixed: {
      status: ["draft"],
      waiting: [],
      date: [],
      needs_info: [],
      offered: [],
    },
  },
];

export function SubmissionsPage() {
  const t = useTexts();
  const { type = "all" } = useParams();
  const tab = TABS.find(({ value }) => value === type);
  if (!tab) return <Navigate to={PATH} replace />;

  return (
    <Page
      title={t("title")}
      subtitle={t("subtitle")}
      actions={
        <Button component={Link} to="/dg/program" variant="contained">
          {t("findProgram")}
        </Button>
      }
    >
      <LinkTabs
        label={t("title")}
        value={tab.value}
        tabs={TABS.map(({ value, to }) => ({ value, to, label: t(value) }))}
      />
      <FindingTable
        key={tab.value}
        fixed={tab.fixed}
        empty={{
          title: t(`${tab.value}Empty`),
          description: t(`${tab.value}Hint`),
        }}
      />
    </Page>
  );
}
