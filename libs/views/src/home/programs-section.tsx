import { writeFilters } from "@ronda/contract";
import {
  EmptyState,
  listPath,
  QueryState,
  ResponsiveTable,
  RowsSkeleton,
  Section,
  type EmptyStateProps,
} from "@ronda/ui";
import { useProgramColumns, useProgramRows } from "../programs";
import { ViewAll } from "./view-all";

const ROWS = 5;
const PAYING = { type: ["bbp"], status: ["open"] };

interface ProgramsSectionProps {
  title: string;
  /** The portal's list of programs. */
  path: string;
  empty: EmptyStateProps;
}

/** The newest open programs that pay, with their budgets. */
export function ProgramsSection({ title, path, empty }: ProgramsSectionProps) {
  const query = useProgramRows({
    query: { q: writeFilters(PAYING), limit: ROWS },
  });
  const columns = useProgramColumns({ money: true }).filter(
    ({ id }) => id !== "created_at" && id !== "status",
  );

  return (
    <Section
      flush
      title={title}
      actions={<ViewAll to={listPath(path, PAYING)} title={title} />}
    >
      <QueryState query={query} skeleton={<RowsSkeleton rows={3} />}>
        {({ bugbountyprogram: rows }) =>
          rows.length > 0 ? (
            <ResponsiveTable
              label={title}
              columns={columns}
              rows={rows}
              rowKey={(row) => row._id}
            />
          ) : (
            <EmptyState {...empty} />
          )
        }
      </QueryState>
    </Section>
  );
}
