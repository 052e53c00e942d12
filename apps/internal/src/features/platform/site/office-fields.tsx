import Add from "@mui/icons-material/AddRounded";
import Remove from "@mui/icons-material/DeleteOutlineRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import IconButton from "@mui/material/IconButton";
import Stack from "@mui/material/Stack";
import { MAX_OFFICES, type Site } from "@ronda/contract";
import { FormTextField, Section } from "@ronda/ui";
import { useFieldArray } from "react-hook-form";
import { useTexts } from "./texts";

export function OfficeFields() {
  const t = useTexts();
  const { fields, append, remove } = useFieldArray<Site>({ name: "offices" });

  return (
    <Section
      title={t("offices")}
      description={t("officesHint", { max: MAX_OFFICES })}
    >
      <Stack spacing={3} useFlexGap>
        {fields.map(({ id }, index) => (
          <Box
            key={id}
            role="group"
            aria-label={t("office", { number: index + 1 })}
            sx={{ display: "flex", alignItems: "start", gap: 1 }}
          >
            <Box
              sx={{
                flex: 1,
                display: "grid",
                gridTemplateColumns: { sm: "2fr 3fr" },
                gap: 2,
              }}
            >
              <FormTextField
                name={`offices.${index}.name`}
                label={t("place")}
              />
              <FormTextField
                name={`offices.${index}.address`}
                label={t("address")}
                multiline
              />
            </Box>
            <IconButton
              aria-label={t("removeOffice", { number: index + 1 })}
              onClick={() => remove(index)}
              sx={{ mt: 3.25 }}
            >
              <Remove fontSize="small" />
            </IconButton>
          </Box>
        ))}
        <Button
          startIcon={<Add />}
          disabled={fields.length >= MAX_OFFICES}
          onClick={() => append({ name: "", address: "" })}
          sx={{ alignSelf: "start" }}
        >
          {t("addOffice")}
        </Button>
      </Stack>
    </Section>
  );
}
