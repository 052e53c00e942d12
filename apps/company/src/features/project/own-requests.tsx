import Link from "@mui/material/Link";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { RequestSummary } from "@ronda/contract";
import { PROGRAM_TYPE_LABELS, programPath } from "@ronda/domain";
import {
  DataTable,
  NoValue,
  PlainText,
  RowTitle,
  useLanguage,
  useListState,
  type Column,
} from "@ronda/ui";
import { useRequestColumns, useRequests, useRequestTexts } from "@ronda/views";
import { Link as RouterLink } from "react-router-dom";
import { useTexts } from "./texts";

export function OwnRequests() {
  const t = useTexts();
  const common = useRequestTexts();
  const language = useLanguage();
  const list = useListState({
    filters: [],
    sorts: [{ field: "created_at", label: common("date") }],
    defaultSort: "-created_at",
  });
  const { page, limit, sort } = list;

  const columns: Column<RequestSummary>[] = [
    {
      id: "request",
      header: common("request"),
      cell: ({ reference, service, targets }) => (
        <RowTitle
          title={PROGRAM_TYPE_LABELS[service][language]}
          caption={`${reference} · ${namesOf(targets) || common("targetCount", { count: targets.length })}`}
        />
      ),
    },
    {
      id: "answer",
      header: t("answer"),
      minWidth: 280,
      cell: (request) => <Answer request={request} />,
    },
    ...useRequestColumns(),
  ];

  return (
    <Stack spacing={1.5}>
      <Typography variant="h2">{t("own")}</Typography>
      <DataTable
        label={t("own")}
        list={list}
        query={useRequests({ query: { page, limit, sort } })}
        rows={(data) => data.request}
        columns={columns}
        empty={{ title: t("empty"), description: t("emptyHint") }}
      />
    </Stack>
  );
}

/** Empty where there are too many to read in a row, or some have no name. */
function namesOf(targets: RequestSummary["targets"]): string {
  const names = targets.map(({ name }) => name);
  return names.length <= 3 && names.every(Boolean) ? names.join(", ") : "";
}

function Answer({ request }: { request: RequestSummary }) {
  const { program, close_reason } = request;
  if (close_reason) return <PlainText>{close_reason}</PlainText>;
  if (!program) return <NoValue />;
  return (
    <Link
      component={RouterLink}
      to={programPath("company", program)}
      underline="always"
    >
      <PlainText>{program.name}</PlainText>
    </Link>
  );
}
