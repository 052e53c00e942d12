import Add from "@mui/icons-material/AddRounded";
import Close from "@mui/icons-material/CloseRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import IconButton from "@mui/material/IconButton";
import { MAX_FIRST_SCOPES } from "@ronda/contract";
import { ASSET_TYPE_LABELS, ASSET_TYPES } from "@ronda/domain";
import { FormSelect, FormTextField, optionsOf, useLanguage } from "@ronda/ui";
import { useFieldArray } from "react-hook-form";
import { BLANK_SCOPE, type ProgramValues } from "./program-values";
import { useTexts } from "./texts";

export function ScopeFields() {
  const t = useTexts();
  const types = optionsOf(ASSET_TYPES, ASSET_TYPE_LABELS, useLanguage());
  const { fields, append, remove } = useFieldArray<ProgramValues, "scopes">({
    name: "scopes",
  });

  return (
    <>
      {fields.map(({ id }, index) => (
        <Box
          key={id}
          sx={{
            display: "grid",
            gridTemplateColumns: "minmax(0, 3fr) minmax(0, 2fr)",
            gridAutoFlow: "column",
            alignItems: "start",
            gap: 1,
          }}
        >
          <FormTextField
            name={`scopes.${index}.name`}
            label={t("asset", { number: index + 1 })}
            placeholder={t("assetExample")}
            autoComplete="off"
          />
          <FormSelect
            name={`scopes.${index}.asset_type`}
            label={t("assetType")}
            options={types}
          />
          {fields.length > 1 && (
            <IconButton
              aria-label={t("removeAsset", { number: index + 1 })}
              onClick={() => remove(index)}
              sx={{ mt: 3.25 }}
            >
              <Close fontSize="small" />
            </IconButton>
          )}
        </Box>
      ))}
      <Button
        size="small"
        startIcon={<Add />}
        disabled={fields.length >= MAX_FIRST_SCOPES}
        onClick={() => append(BLANK_SCOPE)}
        sx={{ justifySelf: "start" }}
      >
        {t("addAsset")}
      </Button>
    </>
  );
}
