import Alert from "@mui/material/Alert";
import Autocomplete from "@mui/material/Autocomplete";
import Link from "@mui/material/Link";
import TextField from "@mui/material/TextField";
import type { Project } from "@ronda/contract";
import { PROJECTS_PATH, visibleText } from "@ronda/domain";
import { MAX_SEARCH_LENGTH } from "@ronda/ui";
import { useState } from "react";
import { useController } from "react-hook-form";
import { Link as RouterLink } from "react-router-dom";
import { useProjects } from "../../projects/endpoints";
import type { OrderValues } from "./order-values";
import { useTexts } from "./texts";

const CHOICES = 50;

export function ProjectField() {
  const t = useTexts();
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<Project | null>(null);
  const {
    field: { ref, onChange, onBlur },
    fieldState: { error },
  } = useController<OrderValues>({ name: "project" });
  const projects = useProjects({ query: { search, limit: CHOICES } });

  if (!search && projects.currentData?.count === 0) {
    return (
      <Alert severity="info">
        {t("needsProject")}{" "}
        <Link component={RouterLink} to={PROJECTS_PATH} underline="always">
          {t("goToProjects")}
        </Link>
      </Alert>
    );
  }
  return (
    <Autocomplete<Project>
      autoHighlight
      value={chosen}
      onChange={(_, project) => {
        setChosen(project);
        onChange(project?._id ?? "");
      }}
      onInputChange={(_, text, reason) =>
        setSearch(reason === "input" ? text.slice(0, MAX_SEARCH_LENGTH) : "")
      }
      options={projects.data?.project ?? []}
      filterOptions={(all) => all}
      getOptionKey={({ _id }) => _id}
      getOptionLabel={({ name }) => visibleText(name)}
      isOptionEqualToValue={(one, other) => one._id === other._id}
      slotProps={{ paper: { elevation: 8 } }}
      loading={projects.isFetching}
      loadingText={t("searching")}
      noOptionsText={projects.error?.message ?? t("noProject")}
      clearText={t("clearProject")}
      openText={t("showProjects")}
      closeText={t("hideProjects")}
      renderInput={(input) => (
        <TextField
          {...input}
          label={t("project")}
          placeholder={t("searchProjects")}
          inputRef={ref}
          onBlur={onBlur}
          error={error !== undefined}
          helperText={error?.message ?? t("projectHint")}
        />
      )}
    />
  );
}
