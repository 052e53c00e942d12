import Radar from "@mui/icons-material/RadarRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import { useUser } from "@ronda/auth";
import { writeFilters, type Program, type Project } from "@ronda/contract";
import { projectPath } from "@ronda/domain";
import { EmptyState, QueryState, RowsSkeleton } from "@ronda/ui";
import { Link, useParams } from "react-router-dom";
import { ImportButton } from "../scan-import";
import { ScanTable, StartScanButton } from "../scans";
import { DeleteProjectButton } from "./delete-project-button";
import { useOpenProgramProject, useProjects } from "./endpoints";
import { ProgramScan } from "./program-scan";
import { useTexts } from "./texts";

/** The scans of a vulnerability assessment, or the one that the address names. */
export function ProgramScans({ program }: { program: Program }) {
  const { scanId } = useParams();
  return scanId ? (
    <ProgramScan id={scanId} program={program} />
  ) : (
    <AllScans program={program} />
  );
}

function AllScans({ program }: { program: Program }) {
  const q = writeFilters({ program: program._id });
  const query = useProjects({ query: { q } });
  const mayRun = program.allowed_actions.includes("run_scans");

  return (
    <QueryState query={query} skeleton={<RowsSkeleton />}>
      {({ project: [project] }) => {
        if (!project) return <NoScans program={program._id} mayRun={mayRun} />;
        return (
          <Scans project={project} mayRun={mayRun} onDeleted={query.refetch} />
        );
      }}
    </QueryState>
  );
}

interface ScansProps {
  project: Project;
  mayRun: boolean;
  onDeleted: () => unknown;
}

function Scans({ project, mayRun, onDeleted }: ScansProps) {
  const t = useTexts();
  const isCompany = useUser().role === "company";

  return (
    <>
      <Box
        sx={{
          display: "flex",
          flexWrap: "wrap",
          justifyContent: "end",
          gap: 1,
        }}
      >
        {isCompany && (
          <Button component={Link} to={projectPath(project._id)}>
            {t("openProject")}
          </Button>
        )}
        <DeleteProjectButton project={project} onDeleted={onDeleted} />
        {mayRun && <ImportButton project={project._id} />}
        {mayRun && <StartScanButton project={project._id} />}
      </Box>
      <ScanTable project={project._id} />
    </>
  );
}

function NoScans({ program, mayRun }: { program: string; mayRun: boolean }) {
  const t = useTexts();
  const [open, { isLoading }] = useOpenProgramProject();

  return (
    <Card>
      <EmptyState
        icon={<Radar />}
        title={t("noScans")}
        description={t(mayRun ? "setUpHint" : "noScansHint")}
        action={
          mayRun && (
            <Button
              variant="contained"
              loading={isLoading}
              onClick={() => open({ params: { id: program } })}
            >
              {t("setUp")}
            </Button>
          )
        }
      />
    </Card>
  );
}
