import Add from "@mui/icons-material/AddRounded";
import Button, { type ButtonProps } from "@mui/material/Button";
import { engagementEditorPath, programEditorPath } from "@ronda/domain";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";

export function NewProgramButton(props: { audience: "company" | "internal" }) {
  const t = useTexts();

  return (
    <Button
      component={Link}
      to={programEditorPath(props.audience)}
      variant="contained"
      startIcon={<Add />}
    >
      {t("newProgram")}
    </Button>
  );
}

export function NewAssessmentButton({
  audience,
  variant = "contained",
}: { audience: "company" | "internal" } & Pick<ButtonProps, "variant">) {
  const t = useTexts();

  return (
    <Button
      component={Link}
      to={engagementEditorPath(audience)}
      variant={variant}
      startIcon={<Add />}
    >
      {t("newAssessment")}
    </Button>
  );
}
