import Seal from "@mui/icons-material/WorkspacePremiumOutlined";
import Box from "@mui/material/Box";
import { MAX_PAGE_SIZE, writeFilters, type Program } from "@ronda/contract";
import {
  EmptyState,
  QueryState,
  ResponsiveTable,
  RowsSkeleton,
  Section,
} from "@ronda/ui";
import { useCertificates } from "./endpoints";
import { IssueButton } from "./issue-button";
import { useTexts } from "./texts";
import { useCertificateColumns } from "./use-certificate-columns";

/** One engagement's certificates. */
export function CertificatesSection({ program }: { program: Program }) {
  const t = useTexts();
  const columns = useCertificateColumns();
  const q = writeFilters({ program: program._id });
  const query = useCertificates({ query: { q, limit: MAX_PAGE_SIZE } });

  return (
    <Section flush title={t("certificates")} description={t("purpose")}>
      <QueryState query={query} skeleton={<RowsSkeleton />}>
        {({ certificate }) =>
          certificate.length ? (
            <ResponsiveTable
              label={t("certificates")}
              columns={columns}
              rows={certificate}
              rowKey={({ _id }) => _id}
            />
          ) : (
            <EmptyState
              icon={<Seal />}
              title={t("none")}
              description={t("noneHint")}
            />
          )
        }
      </QueryState>
      {program.allowed_actions.includes("issue_certificate") && (
        <Box sx={{ p: 2, borderTop: 1, borderColor: "divider" }}>
          <IssueButton engagement={program} />
        </Box>
      )}
    </Section>
  );
}
