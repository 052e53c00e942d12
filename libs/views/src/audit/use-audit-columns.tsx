import Link from "@mui/material/Link";
import type { AuditEntry } from "@ronda/contract";
import { AUDIT_CATEGORY_LABELS, companyPath } from "@ronda/domain";
import {
  DateTime,
  NoValue,
  PlainText,
  Tag,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { ActorCell, EventCell } from "./audit-cells";
import { useTexts } from "./texts";

export function useAuditColumns(spansCompanies: boolean): Column<AuditEntry>[] {
  const t = useTexts();
  const language = useLanguage();

  const company: Column<AuditEntry> = {
    id: "company",
    header: t("company"),
    minWidth: 170,
    showFrom: "lg",
    cell: ({ company }) =>
      company ? (
        <Link component={RouterLink} to={companyPath(company._id)}>
          <PlainText>{company.name}</PlainText>
        </Link>
      ) : (
        <NoValue />
      ),
  };

  return [
    {
      id: "event",
      header: t("event"),
      cell: (row) => <EventCell entry={row} />,
    },
    {
      id: "actor",
      header: t("actor"),
      minWidth: 200,
      cell: (row) => <ActorCell entry={row} />,
    },
    ...(spansCompanies ? [company] : []),
    {
      id: "category",
      header: t("category"),
      showFrom: "lg",
      onCard: "bare",
      cell: (row) => <Tag>{AUDIT_CATEGORY_LABELS[row.category][language]}</Tag>,
    },
    {
      id: "created_at",
      header: t("time"),
      onCard: "bare",
      cell: (row) => <DateTime value={row.created_at} />,
    },
  ];
}
