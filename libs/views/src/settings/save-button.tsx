import Button from "@mui/material/Button";
import { useFormState } from "react-hook-form";
import { useTexts } from "./texts";

export function SaveButton() {
  const t = useTexts();
  const { isSubmitting } = useFormState();

  return (
    <Button
      type="submit"
      variant="contained"
      loading={isSubmitting}
      sx={{ alignSelf: "flex-end" }}
    >
      {t("save")}
    </Button>
  );
}
