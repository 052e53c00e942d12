import Close from "@mui/icons-material/CloseRounded";
import ExpandMore from "@mui/icons-material/ExpandMoreRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import ButtonGroup from "@mui/material/ButtonGroup";
import Popover from "@mui/material/Popover";
import { visibleText } from "@ronda/domain";
import { useRef, useState } from "react";
import { formatDate } from "../display";
import { useLanguage } from "../texts";
import { momentsOf, parseDayRange } from "./day-range";
import type { Filter, FilterOption } from "./filter";
import { FilterField, type FilterFieldProps } from "./filter-field";
import { useTexts } from "./texts";

/** A filter in the bar: it shows its value, and opens to change it at once. */
export function FilterButton({ filter, value, onChange }: FilterFieldProps) {
  const t = useTexts();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const opener = useRef<HTMLButtonElement>(null);
  const summary = useSummary(filter, value);
  const clearable = value.length > 0 && !filter.unclearable;

  return (
    <>
      <ButtonGroup
        size="small"
        disableRipple
        sx={{ "& .MuiButtonGroup-grouped": { minWidth: 0 } }}
      >
        <Button
          ref={opener}
          aria-haspopup="dialog"
          aria-expanded={anchor !== undefined}
          endIcon={!clearable && <ExpandMore />}
          onClick={(event) => setAnchor(event.currentTarget)}
        >
          {summary ? `${filter.label}:` : filter.label}
          {summary && (
            <Box
              component="span"
              sx={{
                maxWidth: 220,
                overflow: "hidden",
                textOverflow: "ellipsis",
                whiteSpace: "pre",
                color: "primary.main",
              }}
            >
              {` ${summary}`}
            </Box>
          )}
        </Button>
        {clearable && (
          <Button
            aria-label={t("clearOne", { label: filter.label })}
            onClick={() => {
              // This button is about to go, and would take the focus with it.
              opener.current?.focus();
              onChange([]);
            }}
            sx={{ px: 0.75 }}
          >
            <Close sx={{ fontSize: 16 }} />
          </Button>
        )}
      </ButtonGroup>
      <Popover
        open={anchor !== undefined}
        anchorEl={anchor}
        onClose={() => setAnchor(undefined)}
        anchorOrigin={{ vertical: "bottom", horizontal: "left" }}
        slotProps={{
          paper: {
            role: "dialog",
            "aria-label": filter.label,
            sx: { mt: 0.5, p: 0.5, minWidth: 200, maxWidth: 360 },
          },
        }}
      >
        <FilterField filter={filter} value={value} onChange={onChange} />
      </Popover>
    </>
  );
}

function useSummary(filter: Filter, value: string[]): string | undefined {
  const t = useTexts();
  const language = useLanguage();
  const only = useChosenOption(filter, value[0]);
  if (value.length === 0 || filter.type === "checkbox") return undefined;

  if (filter.type === "daterange") {
    const range = parseDayRange(value[0]);
    if (!range) return undefined;
    const { start, end } = momentsOf(range);
    return `${formatDate(start, language)} – ${formatDate(end, language)}`;
  }
  return only && value.length === 1
    ? visibleText(only.label)
    : t("selected", { count: value.length });
}

/** Remembered, since a search of the server's options may leave it out. */
function useChosenOption(filter: Filter, value: string | undefined) {
  const [seen, setSeen] = useState<FilterOption>();
  const options = "options" in filter ? filter.options : [];
  const listed = options.find((option) => option.value === value);
  if (listed && listed.value !== seen?.value) setSeen(listed);
  return listed ?? (seen?.value === value ? seen : undefined);
}
