import Seal from "@mui/icons-material/WorkspacePremiumOutlined";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import { writeFilters, type Certificate } from "@ronda/contract";
import {
  CERTIFICATE_STATUS_LABELS,
  CERTIFICATE_STATUSES,
  programPath,
  TEST_KIND_LABELS,
  TEST_KINDS,
} from "@ronda/domain";
import {
  DataTable,
  optionsOf,
  Page,
  PlainText,
  useLanguage,
  useListState,
} from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { useCertificates } from "./endpoints";
import { IssueButton } from "./issue-button";
import { useTexts } from "./texts";
import { useCertificateColumns } from "./use-certificate-columns";

/** Every company's certificates, for admins. */
export function CertificateRegister() {
  const t = useTexts();
  const language = useLanguage();
  const list = useListState({
    filters: [
      {
        field: "status",
        type: "selectmultiple",
        label: t("status"),
        options: optionsOf(
          CERTIFICATE_STATUSES,
          CERTIFICATE_STATUS_LABELS,
          language,
        ),
      },
      {
        field: "kind",
        type: "select",
        label: t("kind"),
        options: optionsOf(TEST_KINDS, TEST_KIND_LABELS, language),
      },
    ],
    sorts: [
      { field: "number", label: t("number") },
      { field: "holder", label: t("holder"), ascendingFirst: true },
      { field: "valid_until", label: t("validUntil") },
    ],
    defaultSort: "-number",
  });
  const { page, limit, sort, search, values } = list;
  const q = writeFilters(values);
  const query = useCertificates({ query: { page, limit, sort, search, q } });
  const columns = useCertificateColumns({
    id: "holder",
    header: t("holder"),
    minWidth: 240,
    onCard: "bare",
    cell: (row) => <Holder {...row} />,
  });

  return (
    <Page
      title={t("certificates")}
      subtitle={t("purpose")}
      actions={<IssueButton />}
    >
      <DataTable
        label={t("certificates")}
        searchLabel={t("search")}
        list={list}
        query={query}
        rows={(data) => data.certificate}
        columns={columns}
        empty={{ icon: <Seal />, title: t("none"), description: t("noneHint") }}
      />
    </Page>
  );
}

function Holder({ holder, program }: Certificate) {
  return (
    <>
      <PlainText>{holder}</PlainText>
      <Typography variant="caption" component="div">
        <Link
          component={RouterLink}
          to={`${programPath("internal", program)}?tab=report`}
        >
          <PlainText lines={1}>{program.name}</PlainText>
        </Link>
      </Typography>
    </>
  );
}
