import Add from "@mui/icons-material/AddRounded";
import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Chip from "@mui/material/Chip";
import Link from "@mui/material/Link";
import { skipToken } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { isStaff, OWNERSHIP_PATH } from "@ronda/domain";
import { FormTextField } from "@ronda/ui";
import { useFormContext, useWatch } from "react-hook-form";
import { Link as RouterLink } from "react-router-dom";
import { useSuggestions } from "../endpoints";
import { targetsIn, type OrderValues } from "./order-values";
import { useTexts } from "./texts";

const SHOWN = 8;

export function TargetsField({ needsRange }: { needsRange: boolean }) {
  const t = useTexts();
  const { role } = useUser();
  const { control, setValue, setFocus } = useFormContext<OrderValues>();
  const [id, engine, text] = useWatch({
    control,
    name: ["project", "engine", "targets"],
  });
  const { currentData } = useSuggestions(
    id ? { params: { id }, query: { engine } } : skipToken,
  );
  const typed = targetsIn(text);
  const offered = currentData?.targets.filter((one) => !typed.includes(one));

  function add(target: string) {
    const options = { shouldDirty: true, shouldValidate: true };
    setValue("targets", [...typed, target].join("\n"), options);
    setFocus("targets");
  }

  return (
    <>
      {currentData?.has_proof === false && (
        <Alert severity="info">
          {t(needsRange ? "needsRange" : "needsProof")}{" "}
          {!isStaff(role) && (
            <Link component={RouterLink} to={OWNERSHIP_PATH} underline="always">
              {t("goToOwnership")}
            </Link>
          )}
        </Alert>
      )}
      <FormTextField
        name="targets"
        label={t("targets")}
        helperText={t("targetsHint")}
        placeholder="example.com"
        multiline
        minRows={2}
        maxRows={8}
        slotProps={{ htmlInput: { spellCheck: false, autoCapitalize: "none" } }}
      />
      {!!offered?.length && (
        <Box
          role="group"
          aria-label={t("suggested")}
          sx={{ display: "flex", flexWrap: "wrap", gap: 1, mt: -1 }}
        >
          {offered.slice(0, SHOWN).map((target) => (
            <Chip
              key={target}
              variant="outlined"
              icon={<Add fontSize="small" />}
              label={target}
              onClick={() => add(target)}
            />
          ))}
        </Box>
      )}
    </>
  );
}
