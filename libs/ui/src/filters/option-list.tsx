import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Checkbox from "@mui/material/Checkbox";
import FormControlLabel from "@mui/material/FormControlLabel";
import Radio from "@mui/material/Radio";
import Typography from "@mui/material/Typography";
import { useId } from "react";
import { PlainText } from "../display";
import type { SelectFilter } from "./filter";
import { SearchField } from "./search-field";
import { useTexts } from "./texts";

/** With its padding and border, the popover is then at most 300 px tall. */
const MAX_HEIGHT = 290;

interface OptionListProps {
  filter: SelectFilter;
  value: string[];
  onChange: (value: string[]) => void;
}

export function OptionList({ filter, value, onChange }: OptionListProps) {
  const name = useId();
  const multiple = filter.type === "selectmultiple";
  const Control = multiple ? Checkbox : Radio;

  function toggle(option: string, checked: boolean) {
    const others = multiple ? value.filter((item) => item !== option) : [];
    onChange(checked ? [...others, option] : others);
  }

  return (
    <Box
      sx={{
        display: "flex",
        flexDirection: "column",
        gap: 0.5,
        maxHeight: MAX_HEIGHT,
      }}
    >
      {filter.remote && (
        <RemoteSearch {...filter.remote} empty={filter.options.length === 0} />
      )}
      <Box
        role={multiple ? "group" : "radiogroup"}
        aria-label={filter.label}
        sx={{ overflowY: "auto" }}
      >
        {filter.options.map((option) => (
          <FormControlLabel
            key={option.value}
            label={<PlainText>{option.label}</PlainText>}
            control={<Control name={name} sx={{ p: 0.75 }} />}
            checked={value.includes(option.value)}
            onChange={(_, checked) => toggle(option.value, checked)}
            sx={{
              display: "flex",
              gap: 0.5,
              m: 0,
              pr: 1.5,
              borderRadius: 0.75,
              "&:hover": { bgcolor: "action.hover" },
              "& .Mui-focusVisible": { outlineOffset: -4 },
            }}
          />
        ))}
      </Box>
    </Box>
  );
}

type RemoteSearchProps = NonNullable<SelectFilter["remote"]> & {
  empty: boolean;
};

function RemoteSearch({ search, onSearch, query, empty }: RemoteSearchProps) {
  const t = useTexts();

  return (
    <Box sx={{ p: 0.5 }}>
      <SearchField
        label={t("searchOptions")}
        value={search}
        onChange={onSearch}
      />
      {!query.isFetching && (query.error || empty) && (
        <Typography
          role="status"
          variant="body2"
          color="textSecondary"
          sx={{ p: 1 }}
        >
          {t(query.error ? "optionsFailed" : "noOptions")}
          {query.error && (
            <Button size="small" onClick={() => query.refetch()}>
              {t("retry")}
            </Button>
          )}
        </Typography>
      )}
    </Box>
  );
}
