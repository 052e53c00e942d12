import Link from "@mui/material/Link";
import type { ScanSchedule } from "@ronda/contract";
import {
  DateTime,
  NoValue,
  RowTitle,
  Tag,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { scanSource } from "../scan-names";
import { ScanStatusTag } from "../scan-status-tag";
import { useScanPath } from "../use-scan-path";
import { ScheduleActions } from "./schedule-actions";
import { useTexts } from "./texts";
import { hourName, weekdayName } from "./timing-values";

export function useScheduleColumns(
  namesProject: boolean,
): Column<ScanSchedule>[] {
  const t = useTexts();
  const language = useLanguage();
  const captionOf = (row: ScanSchedule) =>
    scanSource(row, language) + (namesProject ? ` · ${row.project.name}` : "");

  return [
    {
      id: "target",
      header: t("target"),
      cell: (row) => <RowTitle title={row.target} caption={captionOf(row)} />,
    },
    {
      id: "timing",
      header: t("repeats"),
      minWidth: 150,
      cell: ({ timing: { frequency, hour, weekday, day } }) =>
        t(frequency, {
          hour: hourName(hour, language),
          weekday: weekdayName(weekday, language),
          day,
        }),
    },
    {
      id: "next",
      header: t("next"),
      cell: ({ next_run_at, is_paused }) =>
        next_run_at ? (
          <DateTime value={next_run_at} />
        ) : (
          <Tag dot>{t(is_paused ? "paused" : "held")}</Tag>
        ),
    },
    {
      id: "last",
      header: t("last"),
      showFrom: "lg",
      cell: (row) => <LastRun {...row} />,
    },
    {
      id: "actions",
      header: t("actions"),
      align: "right",
      onCard: "last",
      cell: (row) => <ScheduleActions schedule={row} />,
    },
  ];
}

function LastRun({ last_scan: scan, program_id }: ScanSchedule) {
  const pathOf = useScanPath();
  if (!scan) return <NoValue />;

  return (
    <>
      <ScanStatusTag scan={scan} />
      <Link
        component={RouterLink}
        to={pathOf({ _id: scan._id, program_id })}
        variant="caption"
        sx={{ display: "block", mt: 0.25 }}
      >
        <DateTime value={scan.created_at} format="relative" />
      </Link>
    </>
  );
}
