import Alert from "@mui/material/Alert";
import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import {
  contractResolver,
  isApiError,
  showFieldErrors,
} from "@ronda/api-client";
import { signIn } from "@ronda/auth";
import * as contract from "@ronda/contract";
import { FormTextField, PasswordField } from "@ronda/ui";
import { FormProvider, useForm } from "react-hook-form";
import { DemoAccounts } from "./demo-accounts";
import { useTexts } from "./texts";

type Values = contract.RequestOf<typeof contract.signIn>["body"];

/** On success the guard leads on, as it does for anyone already signed in. */
export function SignInForm() {
  const t = useTexts();
  const form = useForm<Values>({
    resolver: contractResolver(contract.signIn.body),
    defaultValues: { email: "", password: "" },
  });
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit(async (values) => {
    try {
      await signIn(values);
    } catch (error) {
      if (!isApiError(error)) throw error;
      if (showFieldErrors(form, error)) return;
      form.setError("root", { message: error.message });
    }
  });

  return (
    <FormProvider {...form}>
      <Stack component="form" noValidate spacing={2} onSubmit={submit}>
        {errors.root && <Alert severity="error">{errors.root.message}</Alert>}
        <FormTextField
          name="email"
          type="email"
          label={t("email")}
          autoComplete="username"
          autoFocus
        />
        <PasswordField name="password" />
        <Button
          type="submit"
          variant="contained"
          size="large"
          loading={isSubmitting}
        >
          {t("signIn")}
        </Button>
      </Stack>
      <DemoAccounts
        isDisabled={isSubmitting}
        onChoose={(email, password) => {
          form.setValue("email", email);
          form.setValue("password", password);
          void submit();
        }}
      />
    </FormProvider>
  );
}
