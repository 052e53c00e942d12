import { useUser } from "@ronda/auth";
import type { CreditEntry } from "@ronda/contract";
import { audienceOf, CREDIT_ENTRY_LABELS, programPath } from "@ronda/domain";
import {
  DateTime,
  DialogTable,
  RowTitle,
  Tag,
  useDialogPaging,
  useFormatNumber,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { useCredit } from "../endpoints";
import { useTexts } from "./texts";

export function CreditHistory(props: {
  companyId: string;
  onClose: () => void;
}) {
  const t = useTexts();
  const paging = useDialogPaging();
  const { page, limit } = paging;

  return (
    <DialogTable
      title={t("history")}
      paging={paging}
      query={useCredit({
        params: { id: props.companyId },
        query: { page, limit },
      })}
      rows={(data) => data.entry}
      columns={useEntryColumns()}
      empty={{ title: t("empty"), description: t("emptyHint") }}
      onClose={props.onClose}
    />
  );
}

function useEntryColumns(): Column<CreditEntry>[] {
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const audience = audienceOf(useUser().role);

  return [
    {
      id: "subject",
      header: t("subject"),
      cell: ({ program, note }) =>
        program ? (
          <RowTitle title={program.name} to={programPath(audience, program)} />
        ) : (
          <RowTitle title={note ?? t("credit")} />
        ),
    },
    {
      id: "kind",
      header: t("kind"),
      onCard: "bare",
      cell: ({ kind, days }) => (
        <Tag tone={days > 0 ? "success" : "neutral"}>
          {CREDIT_ENTRY_LABELS[kind][language]}
        </Tag>
      ),
    },
    {
      id: "date",
      header: t("date"),
      onCard: "bare",
      cell: (entry) => <DateTime value={entry.created_at} format="date" />,
    },
    {
      id: "days",
      header: t("days"),
      align: "right",
      cell: ({ days }) => `${days > 0 ? "+" : ""}${formatNumber(days)}`,
    },
  ];
}
