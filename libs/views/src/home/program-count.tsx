import Skeleton from "@mui/material/Skeleton";
import { writeFilters } from "@ronda/contract";
import { listPath, QueryState } from "@ronda/ui";
import { useProgramRows } from "../programs";
import { CountLink } from "./count-link";

interface ProgramCountProps {
  label: string;
  path: string;
  filters: Record<string, readonly string[]>;
}

export function ProgramCount({ label, path, filters }: ProgramCountProps) {
  const query = useProgramRows({
    query: { q: writeFilters(filters), limit: 1 },
  });

  return (
    <QueryState inline query={query} skeleton={<Skeleton height={34} />}>
      {({ count }) => (
        <CountLink to={listPath(path, filters)} count={count}>
          {label}
        </CountLink>
      )}
    </QueryState>
  );
}
