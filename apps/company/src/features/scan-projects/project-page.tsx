import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Link from "@mui/material/Link";
import { useCan } from "@ronda/auth";
import type { Project } from "@ronda/contract";
import { programPath, PROJECTS_PATH } from "@ronda/domain";
import { Page, PlainText, QueryPage } from "@ronda/ui";
import {
  DeleteProjectButton,
  ImportButton,
  OpenBySeverity,
  ProjectTrend,
  StartScanButton,
  useFollowProjects,
} from "@ronda/views";
import { useState } from "react";
import { Link as RouterLink, useNavigate, useParams } from "react-router-dom";
import { useProject } from "./endpoints";
import { ProjectDialog } from "./project-dialog";
import { ProjectTabs } from "./project-tabs";
import { useTexts } from "./texts";

export function ProjectPage() {
  const t = useTexts();
  const { id = "" } = useParams();
  const query = useProject({ params: { id } });
  const { currentData: data } = query;
  useFollowProjects(query, data && [data.project]);
  const back = { to: PROJECTS_PATH, label: t("projects") };

  return (
    <QueryPage title={t("project")} back={back} query={query}>
      {({ project }) => (
        <Page
          title={project.name}
          subtitle={<About project={project} />}
          back={back}
          actions={<Actions project={project} />}
        >
          {project.last_scan && (
            <Box
              sx={{
                display: "grid",
                gridTemplateColumns: { md: "280px 1fr" },
                gap: 2,
              }}
            >
              <OpenBySeverity project={project} />
              <ProjectTrend project={project._id} />
            </Box>
          )}
          <ProjectTabs project={project} />
        </Page>
      )}
    </QueryPage>
  );
}

function About({ project: { description, program } }: { project: Project }) {
  const t = useTexts();
  const seesPrograms = useCan()("program:read");

  return (
    <>
      <PlainText>{description}</PlainText>
      {program && seesPrograms && (
        <div>
          <Link
            component={RouterLink}
            to={programPath("company", { _id: program, type: "pva" })}
          >
            {t("openAssessment")}
          </Link>
        </div>
      )}
    </>
  );
}

function Actions({ project }: { project: Project }) {
  const t = useTexts();
  const navigate = useNavigate();
  const [isEditing, setEditing] = useState(false);
  const { _id, allowed_actions: allowed } = project;

  return (
    <>
      <DeleteProjectButton
        project={project}
        onDeleted={() => navigate(PROJECTS_PATH, { replace: true })}
      />
      {allowed.includes("edit") && (
        <Button variant="outlined" onClick={() => setEditing(true)}>
          {t("edit")}
        </Button>
      )}
      {allowed.includes("run") && <ImportButton project={_id} />}
      {allowed.includes("run") && <StartScanButton project={_id} />}
      {isEditing && (
        <ProjectDialog project={project} onClose={() => setEditing(false)} />
      )}
    </>
  );
}
