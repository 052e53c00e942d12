import Close from "@mui/icons-material/CloseRounded";
import Tune from "@mui/icons-material/TuneRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Divider from "@mui/material/Divider";
import Drawer from "@mui/material/Drawer";
import IconButton from "@mui/material/IconButton";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { useState } from "react";
import { clearableFilters, type Filter, type FilterValues } from "./filter";
import { FilterField, type FilterFieldProps } from "./filter-field";
import { useTexts } from "./texts";

const WIDTH = 420;

interface FilterDrawerProps {
  filters: Filter[];
  values: FilterValues;
  onApply: (values: FilterValues) => void;
}

/** Every filter behind one button. Changes wait for Apply, as the list is hidden. */
export function FilterDrawer({ filters, values, onApply }: FilterDrawerProps) {
  const t = useTexts();
  const [open, setOpen] = useState(false);
  const [draft, setDraft] = useState(values);
  const active = clearableFilters(filters, values).length;

  function show() {
    setDraft(values);
    setOpen(true);
  }

  function apply() {
    onApply(draft);
    setOpen(false);
  }

  return (
    <>
      <Button
        size="small"
        variant="outlined"
        startIcon={<Tune />}
        aria-haspopup="dialog"
        onClick={show}
      >
        {t("filters")}
        {active > 0 && ` (${active})`}
      </Button>
      <Drawer
        anchor="right"
        open={open}
        onClose={() => setOpen(false)}
        slotProps={{
          paper: {
            role: "dialog",
            "aria-label": t("filters"),
            sx: { width: WIDTH, maxWidth: "100%" },
          },
        }}
      >
        <Box sx={{ display: "flex", alignItems: "center", px: 2, py: 1.5 }}>
          <Typography variant="h2" sx={{ flex: 1 }}>
            {t("filters")}
          </Typography>
          <IconButton aria-label={t("close")} onClick={() => setOpen(false)}>
            <Close fontSize="small" />
          </IconButton>
        </Box>
        <Divider />
        <Stack divider={<Divider />} sx={{ flex: 1, overflowY: "auto" }}>
          {filters.map((filter) => (
            <DrawerFilter
              key={filter.field}
              filter={filter}
              value={draft[filter.field] ?? []}
              onChange={(value) =>
                setDraft({ ...draft, [filter.field]: value })
              }
            />
          ))}
        </Stack>
        <Box sx={{ p: 2, borderTop: 1, borderColor: "divider" }}>
          <Button fullWidth size="large" variant="contained" onClick={apply}>
            {t("apply")}
          </Button>
        </Box>
      </Drawer>
    </>
  );
}

function DrawerFilter({ filter, value, onChange }: FilterFieldProps) {
  const t = useTexts();
  // A new key empties a field that holds its own half-typed value.
  const [timesCleared, setTimesCleared] = useState(0);

  function clear() {
    onChange([]);
    setTimesCleared(timesCleared + 1);
  }

  return (
    <Box sx={{ p: 1 }}>
      {filter.type !== "checkbox" && (
        <Box sx={{ display: "flex", alignItems: "center", height: 32, pl: 1 }}>
          <Typography variant="subtitle2" sx={{ flex: 1 }}>
            {filter.label}
          </Typography>
          {value.length > 0 && !filter.unclearable && (
            <Button
              size="small"
              aria-label={t("clearOne", { label: filter.label })}
              onClick={clear}
            >
              {t("clear")}
            </Button>
          )}
        </Box>
      )}
      <FilterField
        key={timesCleared}
        filter={filter}
        value={value}
        onChange={onChange}
      />
    </Box>
  );
}
