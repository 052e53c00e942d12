import Button from "@mui/material/Button";
import { clearableFilters, type Filter, type FilterValues } from "./filter";
import { FilterButton } from "./filter-button";
import { FilterDrawer } from "./filter-drawer";
import { FilterField } from "./filter-field";
import { useTexts } from "./texts";

const CLEAR_ALL_FROM = 3;

interface FilterControlsProps {
  filters: Filter[];
  values: FilterValues;
  /** Changes the fields that it is given, and leaves the others. */
  onChange: (values: FilterValues) => void;
  inDrawer: boolean;
}

export function FilterControls({
  filters,
  values,
  onChange,
  inDrawer,
}: FilterControlsProps) {
  const t = useTexts();
  const active = clearableFilters(filters, values);
  if (filters.length === 0) return null;

  return (
    <>
      {inDrawer ? (
        <FilterDrawer filters={filters} values={values} onApply={onChange} />
      ) : (
        filters.map((filter) => {
          const Control =
            filter.type === "checkbox" ? FilterField : FilterButton;
          return (
            <Control
              key={filter.field}
              filter={filter}
              value={values[filter.field] ?? []}
              onChange={(value) => onChange({ [filter.field]: value })}
            />
          );
        })
      )}
      {active.length >= CLEAR_ALL_FROM && (
        <Button
          size="small"
          onClick={() =>
            onChange(Object.fromEntries(active.map(({ field }) => [field, []])))
          }
        >
          {t("clearAll")}
        </Button>
      )}
    </>
  );
}
