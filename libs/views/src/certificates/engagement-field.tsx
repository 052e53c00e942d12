import Autocomplete from "@mui/material/Autocomplete";
import TextField from "@mui/material/TextField";
import { writeFilters } from "@ronda/contract";
import { isPentest, PROGRAM_TYPES, visibleText } from "@ronda/domain";
import { MAX_SEARCH_LENGTH } from "@ronda/ui";
import { useState } from "react";
import { useController, useFormContext } from "react-hook-form";
import { useProgramRows } from "../programs/endpoints";
import type { Engagement, IssueValues } from "./issue-values";
import { useTexts } from "./texts";

const CHOICES = 30;
const q = writeFilters({
  type: PROGRAM_TYPES.filter(isPentest),
  status: "close",
});

export function EngagementField() {
  const t = useTexts();
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<Engagement | null>(null);
  const { getValues, setValue } = useFormContext<IssueValues>();
  const {
    field: { ref, onChange, onBlur },
    fieldState: { error },
  } = useController<IssueValues>({ name: "program" });
  const programs = useProgramRows({ query: { search, q, limit: CHOICES } });
  const options = programs.data?.bugbountyprogram.filter((program) =>
    program.allowed_actions.includes("issue_certificate"),
  );

  function choose(engagement: Engagement | null) {
    if (getValues("name") === (chosen?.name ?? ""))
      setValue("name", engagement?.name ?? "", {
        shouldValidate: !!engagement,
      });
    setValue("acknowledged_unfixed", 0);
    setChosen(engagement);
    onChange(engagement?._id ?? null);
  }

  return (
    <Autocomplete<Engagement>
      autoHighlight
      value={chosen}
      onChange={(_, engagement) => choose(engagement)}
      onInputChange={(_, text, reason) =>
        setSearch(reason === "input" ? text.slice(0, MAX_SEARCH_LENGTH) : "")
      }
      options={options ?? []}
      filterOptions={(all) => all}
      getOptionKey={({ _id }) => _id}
      getOptionLabel={({ name, company_name }) =>
        visibleText(`${name} · ${company_name}`)
      }
      isOptionEqualToValue={(one, other) => one._id === other._id}
      slotProps={{ paper: { elevation: 8 } }}
      loading={programs.isFetching}
      loadingText={t("searching")}
      noOptionsText={programs.error?.message ?? t("noEngagement")}
      clearText={t("clearEngagement")}
      openText={t("showEngagements")}
      closeText={t("hideEngagements")}
      renderInput={(input) => (
        <TextField
          {...input}
          label={t("engagement")}
          placeholder={t("searchEngagements")}
          inputRef={ref}
          onBlur={onBlur}
          error={error !== undefined}
          helperText={error?.message}
        />
      )}
    />
  );
}
