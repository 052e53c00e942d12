import Skeleton from "@mui/material/Skeleton";
import {
  INCIDENT_CLOCK_LABELS,
  INCIDENT_CLOCKS,
  SEVERITY_BANDS,
  SEVERITY_LABELS,
  type IncidentTargets,
  type SeverityBand,
} from "@ronda/domain";
import {
  QueryState,
  ResponsiveTable,
  RowActions,
  Section,
  SeverityTag,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { useState } from "react";
import { useTargets } from "./endpoints";
import { spanOf } from "./spans";
import { TargetsDialog } from "./targets-dialog";
import { useTexts } from "./texts";

export function TargetsSection() {
  const t = useTexts();

  return (
    <Section flush title={t("title")} description={t("about")}>
      <QueryState
        query={useTargets()}
        skeleton={<Skeleton variant="rectangular" height={240} />}
      >
        {({ targets, allowed_actions }) => (
          <Targets
            targets={targets}
            mayEdit={allowed_actions.includes("edit")}
          />
        )}
      </QueryState>
    </Section>
  );
}

function Targets(props: { targets: IncidentTargets; mayEdit: boolean }) {
  const { targets, mayEdit } = props;
  const t = useTexts();
  const language = useLanguage();
  const [edited, setEdited] = useState<SeverityBand>();

  const columns: Column<SeverityBand>[] = [
    {
      id: "severity",
      header: t("severity"),
      cell: (severity) => <SeverityTag severity={severity} />,
    },
    ...INCIDENT_CLOCKS.map((kind) => ({
      id: kind,
      header: INCIDENT_CLOCK_LABELS[kind][language],
      minWidth: 150,
      cell(severity: SeverityBand) {
        const { amount, unit } = spanOf(targets[severity][kind]);
        return amount.toLocaleString(language, {
          style: "unit",
          unit,
          unitDisplay: "long",
        });
      },
    })),
  ];
  const editing: Column<SeverityBand> = {
    id: "actions",
    header: t("actions"),
    align: "right",
    onCard: "last",
    cell: (severity) => (
      <RowActions
        subject={SEVERITY_LABELS[severity][language]}
        actions={[{ label: t("edit"), onClick: () => setEdited(severity) }]}
      />
    ),
  };

  return (
    <>
      <ResponsiveTable
        label={t("title")}
        columns={mayEdit ? [...columns, editing] : columns}
        rows={SEVERITY_BANDS.toReversed()}
        rowKey={(severity) => severity}
      />
      {edited && (
        <TargetsDialog
          targets={targets}
          severity={edited}
          onClose={() => setEdited(undefined)}
        />
      )}
    </>
  );
}
