import Radar from "@mui/icons-material/RadarRounded";
import Box from "@mui/material/Box";
import { useUser } from "@ronda/auth";
import type { Scan } from "@ronda/contract";
import { isStaff } from "@ronda/domain";
import {
  DataTable,
  RowActions,
  RowTitle,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { useScans } from "../endpoints";
import { scanSource, scanTitle } from "../scan-names";
import { useTexts } from "../texts";
import { LIVE, useFollowing } from "../use-following";
import { useScanActions } from "../use-scan-actions";
import { useScanPath } from "../use-scan-path";
import { useProjectFilter } from "./use-project-filter";
import { useRunColumns } from "./use-run-columns";
import { useScanList } from "./use-scan-list";

/** A project's scans and imports or, with none given, all that the reader may see. */
export function ScanTable({ project }: { project?: string }) {
  const t = useTexts();
  const language = useLanguage();
  const pathOf = useScanPath();
  const spansCompanies = isStaff(useUser().role) && !project;
  const { list, query } = useScanList(
    [
      ...useProjectFilter(!project && !spansCompanies),
      { field: "dry_run", type: "checkbox", label: t("dryRuns") },
    ],
    project ? { project } : undefined,
  );
  const scans = useScans({ query }, LIVE);
  useFollowing(scans, scans.data?.scan);

  const captionOf = (scan: Scan) =>
    [
      scan.dry_run && t("dryRun"),
      scanSource(scan, language),
      spansCompanies && scan.company.name,
      !project && scan.project.name,
    ]
      .filter(Boolean)
      .join(" · ");
  const columns: Column<Scan>[] = [
    {
      id: "scan",
      header: t("scan"),
      cell: (scan) => (
        <RowTitle
          title={scanTitle(scan)}
          caption={captionOf(scan)}
          to={pathOf(scan)}
        />
      ),
    },
    ...useRunColumns(),
    {
      id: "actions",
      header: t("actions"),
      align: "right",
      onCard: "last",
      cell: (scan) => <Actions scan={scan} />,
    },
  ];

  return (
    <DataTable
      label={t("scans")}
      searchLabel={t("search")}
      list={list}
      query={scans}
      rows={(data) => data.scan}
      columns={columns}
      empty={{ icon: <Radar />, title: t("none"), description: t("noneHint") }}
    />
  );
}

function Actions({ scan }: { scan: Scan }) {
  const { actions, dialog } = useScanActions(scan);
  if (actions.length === 0) return null;

  // Positioned, to lie above the link that covers the row.
  return (
    <Box sx={{ position: "relative" }}>
      <RowActions subject={scanTitle(scan)} actions={actions} />
      {dialog}
    </Box>
  );
}
