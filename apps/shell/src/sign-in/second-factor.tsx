import Key from "@mui/icons-material/KeyRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { contractResolver, isApiError } from "@ronda/api-client";
import { signIn } from "@ronda/contract";
import { FormTextField } from "@ronda/ui";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { FlowForm, SubmitButton } from "./flow-form";
import { Prompt } from "./prompt";
import { SupportLine } from "./support-line";
import { useTexts } from "./texts";

const Code = signIn.body.pick({ code: true }).required();

export const asksForCode = (error: unknown) =>
  isApiError(error) && error.code === "second_factor_required";

interface SecondFactorProps {
  /** Repeats the sign-in that was asked for a code. */
  signInWith: (code: string) => Promise<unknown>;
  onBack: () => unknown;
}

export function SecondFactor({ signInWith, onBack }: SecondFactorProps) {
  const t = useTexts();
  const [source, setSource] = useState<"app" | "recovery">("app");
  const other = source === "app" ? "recovery" : "app";
  const form = useForm<{ code: string }>({
    resolver: contractResolver(Code),
    defaultValues: { code: "" },
  });

  async function send({ code }: { code: string }) {
    try {
      await signInWith(code);
    } catch (error) {
      if (!isApiError(error) || error.code !== "wrong_code") throw error;
      form.setError("code", { message: error.message });
      form.setFocus("code", { shouldSelect: true });
    }
  }

  function switchSource() {
    form.reset();
    setSource(other);
  }

  return (
    <Prompt icon={<Key />} title={t("twoFactor")} text={t(`${source}.ask`)}>
      <FlowForm form={form} send={send}>
        <FormTextField
          key={source}
          name="code"
          label={t(`${source}.code`)}
          autoComplete={source === "app" ? "one-time-code" : "off"}
          autoFocus
          helperText={source === "recovery" && <SupportLine />}
          slotProps={{
            htmlInput: {
              inputMode: source === "app" ? "numeric" : "text",
              autoCapitalize: "none",
              spellCheck: false,
            },
          }}
        />
        <SubmitButton>{t("verify")}</SubmitButton>
      </FlowForm>
      <Box sx={{ display: "flex", justifyContent: "space-between" }}>
        <Button size="small" color="inherit" onClick={onBack}>
          {t("back")}
        </Button>
        <Button size="small" onClick={switchSource}>
          {t(`${other}.use`)}
        </Button>
      </Box>
    </Prompt>
  );
}
