import Box from "@mui/material/Box";
import { FilterControls, SearchField } from "../filters";
import { useIsPhone } from "../theme";
import { SortMenu } from "./sort-menu";
import type { ListState } from "./use-list-state";

interface FilterBarProps {
  list: ListState;
  /** Says what is searched. Without it, there is no search field. */
  searchLabel?: string;

  sortMenu?: boolean;
}

export function FilterBar({
  list,
  searchLabel,

  sortMenu = true,
}: FilterBarProps) {
  const narrow = useIsPhone();

  return (
    <Box
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        gap: 1,
        "&:empty": { display: "none" },
      }}
    >
      {searchLabel && (
        <Box sx={{ width: narrow ? "100%" : 260 }}>
          <SearchField
            label={searchLabel}
            value={list.search}
            onChange={(search) => list.update({ search }, { replace: true })}
          />
        </Box>
      )}
      <FilterControls
        filters={list.filters}
        values={list.chosen}
        onChange={(values) => list.update({ values })}
        inDrawer={narrow}
      />
      {sortMenu && <SortMenu list={list} />}
    </Box>
  );
}
