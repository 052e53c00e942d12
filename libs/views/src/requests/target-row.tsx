import Close from "@mui/icons-material/CloseRounded";
import Box from "@mui/material/Box";
import IconButton from "@mui/material/IconButton";
import ListItemText from "@mui/material/ListItemText";
import MenuItem from "@mui/material/MenuItem";
import Typography from "@mui/material/Typography";
import {
  ASSET_TYPE_LABELS,
  ASSET_TYPES,
  sizeGuideOf,
  TARGET_SIZE_LABELS,
  TARGET_SIZES,
  type Sizing,
} from "@ronda/domain";
import { FormSelect, FormTextField, optionsOf, useLanguage } from "@ronda/ui";
import { useFormContext, useWatch } from "react-hook-form";
import { useTexts } from "./texts";

const ROW = {
  display: "grid",
  gridTemplateColumns: {
    xs: "minmax(0, 3fr) minmax(0, 2fr) auto",
    sm: "minmax(0, 1fr) 180px 120px auto",
  },
  alignItems: "start",
  gap: "8px 12px",
  p: 2,
  borderBottom: 1,
  borderColor: "divider",
};

interface TargetRowProps {
  index: number;
  needsName: boolean;
  /** Unset for the only target. */
  onRemove?: () => void;
}

export function TargetRow({ index, needsName, onRemove }: TargetRowProps) {
  const t = useTexts();
  const language = useLanguage();
  const { control } = useFormContext<Sizing>();
  const path = `targets.${index}` as const;
  const [service, target] = useWatch({ control, name: ["service", path] });
  const guide = sizeGuideOf(service, target.asset_type);
  const number = index + 1;

  return (
    <Box role="group" aria-label={t("target", { number })} sx={ROW}>
      <FormTextField
        name={`${path}.name`}
        label={t(needsName ? "name" : "optionalName")}
        autoComplete="off"
        sx={{ gridColumn: { xs: "1 / -1", sm: "auto" } }}
      />
      <FormSelect
        name={`${path}.asset_type`}
        label={t("type")}
        options={optionsOf(ASSET_TYPES, ASSET_TYPE_LABELS, language)}
      />
      <FormTextField
        select
        name={`${path}.size`}
        label={t("size")}
        slotProps={{
          select: {
            renderValue: () => TARGET_SIZE_LABELS[target.size][language],
          },
        }}
      >
        {TARGET_SIZES.map((size) => (
          <MenuItem key={size} value={size} sx={{ whiteSpace: "normal" }}>
            <ListItemText
              primary={TARGET_SIZE_LABELS[size][language]}
              secondary={guide[size][language]}
            />
          </MenuItem>
        ))}
      </FormTextField>
      <IconButton
        aria-label={t("remove", { number })}
        disabled={!onRemove}
        onClick={onRemove}
        sx={{ mt: 3 }}
      >
        <Close fontSize="small" />
      </IconButton>
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ gridColumn: "1 / -1" }}
      >
        {guide[target.size][language]}
      </Typography>
    </Box>
  );
}
