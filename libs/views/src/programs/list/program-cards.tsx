import Box from "@mui/material/Box";
import Skeleton from "@mui/material/Skeleton";
import Stack from "@mui/material/Stack";
import { FilterBar, PagedList, type EmptyStateProps } from "@ronda/ui";
import { ProgramCard } from "./program-card";
import { useTexts } from "./texts";
import { useProgramList, type ProgramListOptions } from "./use-program-list";

const GRID = {
  display: "grid",
  gridTemplateColumns: "repeat(auto-fill, minmax(min(420px, 100%), 1fr))",
  gap: 2,
  m: 0,
  p: 0,
};

/** Programs as a guardian browses them. */
export function ProgramCards({
  empty,
  ...options
}: ProgramListOptions & { empty: EmptyStateProps }) {
  const t = useTexts();
  const { list, query } = useProgramList(options);

  return (
    <Stack spacing={2}>
      <FilterBar list={list} searchLabel={t("search")} />
      <PagedList
        list={list}
        query={query}
        empty={empty}
        skeleton={<CardsSkeleton />}
      >
        {(data) => (
          <Box component="ul" aria-label={t("programs")} sx={GRID}>
            {data.bugbountyprogram.map((program) => (
              <ProgramCard key={program._id} program={program} />
            ))}
          </Box>
        )}
      </PagedList>
    </Stack>
  );
}

function CardsSkeleton() {
  return (
    <Box sx={GRID}>
      {[0, 1, 2, 3].map((card) => (
        <Skeleton key={card} variant="rounded" height={224} />
      ))}
    </Box>
  );
}
