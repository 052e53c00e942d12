import { writeFilters } from "@ronda/contract";
import { OPEN_STATUSES, SEVERITIES, SEVERITY_BANDS } from "@ronda/domain";
import {
  FindingStatusTag,
  listPath,
  QueryState,
  RowsSkeleton,
  Section,
  SeverityTag,
} from "@ronda/ui";
import { useFindingCounts } from "../finding-list";
import { CountLink } from "./count-link";
import { useTexts } from "./texts";

export function useOpenFindingCounts() {
  return useFindingCounts({
    query: { q: writeFilters({ status: OPEN_STATUSES }) },
  });
}

/** Open findings by status and by severity. `path` is the portal's list of findings. */
export function OpenFindings({ path }: { path: string }) {
  const t = useTexts();
  const query = useOpenFindingCounts();
  const skeleton = <RowsSkeleton rows={3} />;

  return (
    <>
      <Section title={t("bySeverity")}>
        <QueryState inline query={query} skeleton={skeleton}>
          {({ by_severity }) =>
            SEVERITIES.toReversed()
              .filter(
                (severity) =>
                  by_severity[severity] > 0 ||
                  SEVERITY_BANDS.some((band) => band === severity),
              )
              .map((severity) => (
                <CountLink
                  key={severity}
                  count={by_severity[severity]}
                  to={listPath(path, {
                    status: OPEN_STATUSES,
                    severity: [severity],
                  })}
                >
                  <SeverityTag severity={severity} />
                </CountLink>
              ))
          }
        </QueryState>
      </Section>
      <Section title={t("byStatus")}>
        <QueryState inline query={query} skeleton={skeleton}>
          {({ by_status }) =>
            OPEN_STATUSES.map((status) => (
              <CountLink
                key={status}
                count={by_status[status]}
                to={listPath(path, { status: [status] })}
              >
                <FindingStatusTag status={status} />
              </CountLink>
            ))
          }
        </QueryState>
      </Section>
    </>
  );
}
