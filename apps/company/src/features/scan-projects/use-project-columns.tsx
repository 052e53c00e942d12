import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { Project } from "@ronda/contract";
import { projectPath, SEVERITY_BANDS, SEVERITY_LABELS } from "@ronda/domain";
import {
  DateTime,
  NoValue,
  RowTitle,
  SEVERITY_TONES,
  Tag,
  useFormatNumber,
  useLanguage,
  type Column,
  type Tone,
} from "@ronda/ui";
import { ScanStatusTag } from "@ronda/views";
import { useTexts } from "./texts";

export function useProjectColumns(): Column<Project>[] {
  const t = useTexts();
  const language = useLanguage();

  return [
    {
      id: "name",
      header: t("project"),
      cell: ({ _id, name, description, program }) => (
        <RowTitle
          title={name}
          caption={description || (program ? t("ofAssessment") : undefined)}
          to={projectPath(_id)}
        />
      ),
    },
    ...SEVERITY_BANDS.toReversed().map((band): Column<Project> => ({
      id: band,
      header: SEVERITY_LABELS[band][language],
      align: "right",
      cell: ({ open }) => (
        <Count count={open[band]} tone={SEVERITY_TONES[band]} />
      ),
    })),
    {
      id: "overdue",
      header: t("overdue"),
      align: "right",
      cell: ({ overdue }) => <Count count={overdue} tone="secondary" />,
    },
    {
      id: "last_scan",
      header: t("lastScan"),
      cell: ({ last_scan: scan }) =>
        scan ? (
          <Box sx={{ display: "flex", alignItems: "center", gap: 1 }}>
            <ScanStatusTag scan={scan} />
            <DateTime value={scan.created_at} format="relative" />
          </Box>
        ) : (
          <Typography variant="inherit" color="textSecondary">
            {t("neverScanned")}
          </Typography>
        ),
    },
  ];
}

function Count({ count, tone }: { count: number; tone: Tone }) {
  const formatNumber = useFormatNumber();
  return count ? <Tag tone={tone}>{formatNumber(count)}</Tag> : <NoValue />;
}
