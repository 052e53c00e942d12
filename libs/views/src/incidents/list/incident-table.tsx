import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { IncidentRow } from "@ronda/contract";
import { INCIDENT_CLOCK_LABELS, incidentPath } from "@ronda/domain";
import {
  DataTable,
  DateTime,
  NoValue,
  PlainText,
  RowTitle,
  SeverityTag,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { ClockTag } from "../../triage/clocks/clock-tag";
import { useReader } from "../../vulnerabilities/use-reader";
import { PhaseTag } from "../incident-tags";
import { useTexts } from "../texts";
import { useListTexts } from "./texts";
import { useIncidentList, type IncidentScope } from "./use-incident-list";

/** Without a scope, it holds all that the reader may see. */
export function IncidentTable({ scope = {} }: { scope?: IncidentScope }) {
  const t = useTexts();
  const say = useListTexts();
  const reader = useReader();
  const { list, query } = useIncidentList(scope);

  return (
    <DataTable
      list={list}
      query={query}
      label={t("incidents")}
      searchLabel={say("search")}
      columns={useColumns()}
      rows={(data) => data.incident}
      empty={{ title: say("none"), description: say(`noneHint.${reader}`) }}
    />
  );
}

function useColumns(): Column<IncidentRow>[] {
  const t = useTexts();
  const say = useListTexts();
  const language = useLanguage();
  const reader = useReader();
  const captionOf = (row: IncidentRow) => [
    row.reference,
    row.is_restricted && t("restricted"),
    reader === "internal"
      ? row.company.name
      : row.staff_called_at && t("staffCalled"),
  ];

  return [
    {
      id: "title",
      header: t("incident"),
      cell: (row) => (
        <RowTitle
          title={row.title}
          to={incidentPath(reader, row._id)}
          caption={captionOf(row).filter(Boolean).join(" · ")}
        />
      ),
    },
    {
      id: "severity",
      header: t("severity"),
      onCard: "bare",
      cell: ({ severity }) => <SeverityTag severity={severity} />,
    },
    {
      id: "phase",
      header: t("phase"),
      onCard: "bare",
      cell: ({ phase }) => <PhaseTag phase={phase} />,
    },
    {
      id: "lead",
      header: t("lead"),
      minWidth: 140,
      showFrom: "lg",
      cell: ({ lead }) =>
        lead ? <PlainText lines={2}>{lead.full_name}</PlainText> : <NoValue />,
    },
    {
      id: "clock",
      header: say("clock"),
      minWidth: 150,
      cell: ({ clock }) =>
        clock ? (
          <Box sx={{ display: "grid", justifyItems: "start", gap: 0.25 }}>
            <ClockTag clock={clock} />
            <Typography variant="caption" color="textSecondary">
              {INCIDENT_CLOCK_LABELS[clock.kind][language]}
            </Typography>
          </Box>
        ) : (
          <NoValue />
        ),
    },
    {
      id: "created_at",
      header: t("opened"),
      cell: ({ created_at }) => (
        <DateTime value={created_at} format="relative" />
      ),
    },
  ];
}
