import Add from "@mui/icons-material/AddRounded";
import Globe from "@mui/icons-material/LanguageRounded";
import Button from "@mui/material/Button";
import type { ClaimedDomain } from "@ronda/contract";
import { EmptyState, LongTable, Section } from "@ronda/ui";
import { useState } from "react";
import { AddDomainDialog, RemoveDomainDialog } from "./domain-dialogs";
import { ProofDialog } from "./proof-dialog";
import { useTexts } from "./domain-texts";
import { useDomainColumns, type DomainTask } from "./use-domain-columns";

interface DomainsSectionProps {
  domains: ClaimedDomain[];
  mayAdd: boolean;
}

export function DomainsSection({ domains, mayAdd }: DomainsSectionProps) {
  const t = useTexts();
  const [task, setTask] = useState<DomainTask | { action: "add" }>();
  const columns = useDomainColumns(setTask).filter(
    ({ id }) => mayAdd || id !== "actions",
  );
  const close = () => setTask(undefined);

  return (
    <Section
      flush
      title={t("domains")}
      actions={
        mayAdd && (
          <Button
            variant="contained"
            startIcon={<Add />}
            onClick={() => setTask({ action: "add" })}
          >
            {t("addDomain")}
          </Button>
        )
      }
    >
      {domains.length > 0 ? (
        <LongTable
          label={t("domains")}
          searchLabel={t("searchDomains")}
          columns={columns}
          rows={domains}
          rowKey={({ _id }) => _id}
          textOf={({ name, unicode_name }) => `${name} ${unicode_name}`}
        />
      ) : (
        <EmptyState
          icon={<Globe />}
          title={t("noDomains")}
          description={t(mayAdd ? "noDomainsHint" : "noDomainsForReader")}
        />
      )}
      {task?.action === "add" && (
        <AddDomainDialog
          onAdded={(domain) => setTask({ action: "check", domain })}
          onClose={close}
        />
      )}
      {task?.action === "check" && (
        <ProofDialog domain={task.domain} onClose={close} />
      )}
      {task?.action === "remove" && (
        <RemoveDomainDialog domain={task.domain} onClose={close} />
      )}
    </Section>
  );
}
