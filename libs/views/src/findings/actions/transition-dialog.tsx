import Alert from "@mui/material/Alert";
import MenuItem from "@mui/material/MenuItem";
import {
  contractResolver,
  showFieldErrors,
  type ApiError,
} from "@ronda/api-client";
import {
  REJECT_REASON_LABELS,
  REJECT_VERDICTS,
  TRANSITIONS,
} from "@ronda/domain";
import { ConfirmDialog, FormTextField, useLanguage } from "@ronda/ui";
import { FormProvider, useForm } from "react-hook-form";
import { schemaOf, textFieldOf, type Answers } from "./answers";
import { OFFERS } from "./offers";
import { Scoring } from "./scoring";
import { useTexts } from "./texts";
import type { Attempt } from "./use-transitions";

interface TransitionDialogProps extends Attempt {
  keptText?: string;
  onSend: (answers: Answers) => Promise<ApiError | undefined>;
  onClose: (answers: Answers) => void;
}

/** Asks for whatever the transition table says that this transition needs. */
export function TransitionDialog(props: TransitionDialogProps) {
  const { name, finding, keptText = "", onSend, onClose } = props;
  const t = useTexts();
  const language = useLanguage();
  const offer = OFFERS[name];
  const transition = TRANSITIONS[name];
  const textField = textFieldOf(transition);
  const form = useForm<Answers>({
    resolver: contractResolver(schemaOf(transition)),
    defaultValues: {
      [textField]: keptText,
      ...(transition.vector && { cvss_string: finding.cvss_string ?? "" }),
    },
  });
  const { errors, isSubmitting } = form.formState;

  async function send(answers: Answers) {
    const failure = await onSend(answers);
    if (!failure || showFieldErrors(form, failure)) return;
    form.setError("root", { message: failure.message });
  }

  return (
    <FormProvider {...form}>
      <ConfirmDialog
        open
        maxWidth={transition.vector ? "sm" : "xs"}
        title={(offer.question ?? offer.label)[language]}
        description={offer.effect?.[language]}
        confirmLabel={offer.label[language]}
        destructive={offer.kind === "danger"}
        loading={isSubmitting}
        onConfirm={form.handleSubmit(send)}
        onClose={() => onClose(form.getValues())}
      >
        {errors.root && <Alert severity="error">{errors.root.message}</Alert>}
        {transition.vector && (
          <Scoring
            finding={finding}
            startsFolded={transition.reason === "if_lowered"}
          />
        )}
        {transition.reason === "verdict" && (
          <FormTextField select name="reason" label={t("reason")}>
            {REJECT_VERDICTS.map((verdict) => (
              <MenuItem key={verdict} value={verdict}>
                {REJECT_REASON_LABELS[verdict][language]}
              </MenuItem>
            ))}
          </FormTextField>
        )}
        {finding.status !== "draft" && (
          <FormTextField
            multiline
            minRows={2}
            maxRows={10}
            name={textField}
            label={t(
              transition.reason === "if_lowered" ? "ifLowered" : textField,
            )}
            helperText={t("shared")}
          />
        )}
      </ConfirmDialog>
    </FormProvider>
  );
}
