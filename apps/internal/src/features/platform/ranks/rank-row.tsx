import Remove from "@mui/icons-material/DeleteOutlineRounded";
import Box from "@mui/material/Box";
import IconButton from "@mui/material/IconButton";
import { DecimalField, FormTextField } from "@ronda/ui";
import { useTexts } from "./texts";

/** The first row's labels head the columns. The others' are for screen readers. */
const UNLABELLED = {
  "& label": { position: "absolute", opacity: 0, height: 0 },
};

export function RankRow(props: { index: number; onRemove?: () => void }) {
  const { index, onRemove } = props;
  const t = useTexts();
  const place = index + 1;

  return (
    <Box
      role="group"
      aria-label={t("rank", { place })}
      sx={[
        {
          display: "grid",
          gridTemplateColumns: "minmax(0, 2fr) minmax(0, 1fr) auto",
          alignItems: "start",
          gap: 1,
        },
        index > 0 && UNLABELLED,
      ]}
    >
      <FormTextField
        name={`rank.${index}.name`}
        label={t("name")}
        autoFocus={index === 0}
      />
      <DecimalField name={`rank.${index}.min_point`} label={t("from")} />
      <IconButton
        aria-label={t("remove", { place })}
        disabled={!onRemove}
        onClick={onRemove}
        sx={{ mt: index === 0 ? 3.25 : 0 }}
      >
        <Remove fontSize="small" />
      </IconButton>
    </Box>
  );
}
