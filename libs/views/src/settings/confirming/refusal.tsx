import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import { isApiError, showFieldErrors } from "@ronda/api-client";
import { signOut } from "@ronda/auth";
import { toast } from "@ronda/notifications";
import {
  useFormState,
  type FieldValues,
  type UseFormReturn,
} from "react-hook-form";
import { useTexts } from "./texts";

/** For a `catch`: puts the server's refusal at its field, or else in `Refusal`. */
export function showRefusalIn<Values extends FieldValues>(
  form: UseFormReturn<Values>,
) {
  return (error: unknown) => {
    if (!isApiError(error)) throw error;
    if (showFieldErrors(form, error)) return;
    form.setError("root", { type: error.code, message: error.message });
  };
}

/** A refusal that is about no one field of the form around it. */
export function Refusal() {
  const t = useTexts();
  const { root } = useFormState().errors;
  if (!root) return null;

  return (
    <Alert severity="error">
      {root.message}
      {root.type === "sign_in_again" && (
        <Button
          variant="outlined"
          size="small"
          onClick={() => signOut().catch(report)}
          sx={{ display: "flex", mt: 1 }}
        >
          {t("signInAgain")}
        </Button>
      )}
    </Alert>
  );
}

function report({ message }: { message: string }) {
  toast.error(message);
}
