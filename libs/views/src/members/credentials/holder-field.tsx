import Autocomplete from "@mui/material/Autocomplete";
import TextField from "@mui/material/TextField";
import type {
  Program,
  TestCredential,
  TestCredentialInput,
} from "@ronda/contract";
import { useState } from "react";
import { useController } from "react-hook-form";
import { useTexts } from "./texts";
import { useHolders } from "./use-holders";

type Holder = NonNullable<TestCredential["guardian"]>;

interface HolderFieldProps {
  program: Program;
  initial: Holder | null;
}

/** The form holds a member's id. The reader sees, and searches, their username. */
export function HolderField({ program, initial }: HolderFieldProps) {
  const t = useTexts();
  const [holder, setHolder] = useState(initial);
  const [search, setSearch] = useState("");
  const {
    field: { ref, onChange, onBlur },
    fieldState: { error },
  } = useController<TestCredentialInput, "guardian">({ name: "guardian" });
  const members = useHolders(program, search);

  return (
    <Autocomplete<Holder>
      autoHighlight
      value={holder}
      onChange={(_, chosen) => {
        setHolder(chosen);
        onChange(chosen?._id ?? null);
      }}
      onInputChange={(_, text, reason) =>
        setSearch(reason === "input" ? text : "")
      }
      options={members.holders}
      filterOptions={(options) => options}
      getOptionLabel={({ username }) => username ?? ""}
      isOptionEqualToValue={(one, other) => one._id === other._id}
      slotProps={{ paper: { elevation: 8 } }}
      loading={members.isFetching}
      loadingText={t("searching")}
      noOptionsText={members.error?.message ?? t("noMember")}
      clearText={t("everyone")}
      openText={t("showMembers")}
      closeText={t("hideMembers")}
      renderInput={(input) => (
        <TextField
          {...input}
          label={t("holder")}
          placeholder={t("everyone")}
          inputRef={ref}
          onBlur={onBlur}
          error={error !== undefined}
          helperText={error?.message ?? t("holderHint")}
        />
      )}
    />
  );
}
