import Autocomplete from "@mui/material/Autocomplete";
import TextField from "@mui/material/TextField";
import type { IncidentRef } from "@ronda/contract";
import { visibleText } from "@ronda/domain";
import { MAX_SEARCH_LENGTH } from "@ronda/ui";
import { useState } from "react";
import { useController } from "react-hook-form";
import { useIncidents } from "../../incidents/endpoints";
import { useActionTexts } from "./texts";

const CHOICES = 50;

/** A form's `incident`: the id of an open one. */
export function IncidentField() {
  const t = useActionTexts();
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<IncidentRef | null>(null);
  const {
    field: { ref, onChange, onBlur },
    fieldState: { error },
  } = useController({
    name: "incident",
    rules: { required: t("chooseIncident") },
  });
  const incidents = useIncidents({
    query: { search, q: "open=true", limit: CHOICES },
  });

  return (
    <Autocomplete<IncidentRef>
      autoHighlight
      value={chosen}
      onChange={(_, incident) => {
        setChosen(incident);
        onChange(incident?._id ?? "");
      }}
      onInputChange={(_, text, reason) =>
        setSearch(reason === "input" ? text.slice(0, MAX_SEARCH_LENGTH) : "")
      }
      options={incidents.data?.incident ?? []}
      filterOptions={(all) => all}
      getOptionKey={({ _id }) => _id}
      getOptionLabel={({ title, reference }) =>
        `${visibleText(title)} · ${reference}`
      }
      isOptionEqualToValue={(one, other) => one._id === other._id}
      slotProps={{ paper: { elevation: 8 } }}
      loading={incidents.isFetching}
      loadingText={t("searching")}
      noOptionsText={incidents.error?.message ?? t("noIncident")}
      clearText={t("clearIncident")}
      openText={t("showIncidents")}
      closeText={t("hideIncidents")}
      renderInput={(input) => (
        <TextField
          {...input}
          autoFocus
          label={t("incident")}
          placeholder={t("searchIncidents")}
          inputRef={ref}
          onBlur={onBlur}
          error={error !== undefined}
          helperText={error?.message}
        />
      )}
    />
  );
}
