import Button from "@mui/material/Button";
import type { Regulator } from "@ronda/contract";
import {
  ConfirmDialog,
  EmptyState,
  PlainText,
  QueryState,
  ResponsiveTable,
  RowActions,
  RowsSkeleton,
  Section,
  type Column,
} from "@ronda/ui";
import { useState } from "react";
import { useDelete, useRegulators } from "./endpoints";
import { RegulatorDialog } from "./regulator-dialog";
import { useTexts } from "./texts";

export function RegulatorsSection() {
  const t = useTexts();
  const query = useRegulators();
  const [editing, setEditing] = useState<{ regulator?: Regulator }>();
  const [deleting, setDeleting] = useState<Regulator>();
  const allowed = query.currentData?.allowed_actions ?? [];

  const actions: Column<Regulator> = {
    id: "actions",
    header: t("actions"),
    align: "right",
    onCard: "last",
    cell: (regulator) => (
      <RowActions
        subject={regulator.name}
        actions={[
          { label: t("edit"), onClick: () => setEditing({ regulator }) },
          { label: t("delete"), onClick: () => setDeleting(regulator) },
        ]}
      />
    ),
  };
  const columns: Column<Regulator>[] = [
    {
      id: "name",
      header: t("name"),
      cell: ({ name }) => <PlainText>{name}</PlainText>,
    },
    {
      id: "hours",
      header: t("hours"),
      align: "right",
      cell: ({ hours }) => hours,
    },
    {
      id: "scope",
      header: t("scope"),
      minWidth: 200,
      cell: ({ scope }) => t(scope),
    },
    ...(allowed.includes("edit") ? [actions] : []),
  ];

  return (
    <Section
      flush
      title={t("title")}
      description={t("hint")}
      actions={
        allowed.includes("create") && (
          <Button variant="outlined" onClick={() => setEditing({})}>
            {t("add")}
          </Button>
        )
      }
    >
      <QueryState query={query} skeleton={<RowsSkeleton rows={2} />}>
        {({ regulator: rows }) =>
          rows.length > 0 ? (
            <ResponsiveTable
              label={t("title")}
              columns={columns}
              rows={rows}
              rowKey={({ _id }) => _id}
            />
          ) : (
            <EmptyState title={t("none")} description={t("noneHint")} />
          )
        }
      </QueryState>
      {editing && (
        <RegulatorDialog {...editing} onClose={() => setEditing(undefined)} />
      )}
      {deleting && (
        <DeleteDialog
          regulator={deleting}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Section>
  );
}

function DeleteDialog(props: { regulator: Regulator; onClose: () => void }) {
  const { regulator, onClose } = props;
  const t = useTexts();
  const [remove, { isLoading }] = useDelete();

  return (
    <ConfirmDialog
      open
      destructive
      title={t("deleteTitle", { name: regulator.name })}
      description={t("started")}
      confirmLabel={t("delete")}
      loading={isLoading}
      onConfirm={() => remove({ params: { id: regulator._id } }).then(onClose)}
      onClose={onClose}
    />
  );
}
