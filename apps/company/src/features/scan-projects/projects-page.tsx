import Add from "@mui/icons-material/AddRounded";
import Button from "@mui/material/Button";
import { useCan } from "@ronda/auth";
import { DataTable, Page, useListState } from "@ronda/ui";
import { useFollowProjects, useProjects } from "@ronda/views";
import { useState } from "react";
import { FirstSteps } from "./first-steps";
import { ProjectDialog } from "./project-dialog";
import { useTexts } from "./texts";
import { useProjectColumns } from "./use-project-columns";

export function ProjectsPage() {
  const t = useTexts();
  const mayManage = useCan()("scan:manage");
  const [isCreating, setCreating] = useState(false);
  const columns = useProjectColumns();
  const list = useListState({
    filters: [],
    sorts: [
      { field: "name", label: t("project"), ascendingFirst: true },
      { field: "created_at", label: t("created") },
    ],
    defaultSort: "name",
  });
  const { page, limit, sort, search } = list;
  const query = useProjects({ query: { page, limit, sort, search } });
  useFollowProjects(query, query.currentData?.project);
  const isFirstUse = query.currentData?.count === 0 && !list.isNarrowed;

  const actions = mayManage && (
    <Button
      variant="contained"
      startIcon={<Add />}
      onClick={() => setCreating(true)}
    >
      {t("new")}
    </Button>
  );

  return (
    <Page title={t("projects")} subtitle={t("subtitle")} actions={actions}>
      {isFirstUse ? (
        <FirstSteps />
      ) : (
        <DataTable
          list={list}
          query={query}
          label={t("projects")}
          searchLabel={t("search")}
          columns={columns}
          rows={(data) => data.project}
          empty={{ title: t("empty") }}
        />
      )}
      {isCreating && <ProjectDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}
