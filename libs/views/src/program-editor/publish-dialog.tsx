import Alert from "@mui/material/Alert";
import { contractResolver } from "@ronda/api-client";
import { TermsFields, updateProgram, type Program } from "@ronda/contract";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { changedTerms } from "../program-versions";
import { Differences, editableOf } from "./differences";
import { planIn, termsIn, type EditorValues } from "./editor-values";
import { useWording } from "./use-wording";

const Note = updateProgram.body.pick({ note: true });

export function useNoteForm() {
  return useForm({
    defaultValues: { note: "" },
    resolver: contractResolver<{ note: string }>(Note),
  });
}

/** The terms as the server would store them. */
export const publishedTermsOf = (values: EditorValues) => ({
  ...TermsFields.parse(termsIn(values)),
  ...planIn(values),
});

interface PublishDialogProps {
  program: Program;
  /** Already checked. */
  values: EditorValues;
  /** Belongs to the caller, so that the note outlives a failed attempt. */
  form: ReturnType<typeof useNoteForm>;
  onPublish: (values: EditorValues, note: string) => Promise<unknown>;
  onClose: () => void;
}

export function PublishDialog(props: PublishDialogProps) {
  const { program, values, form, onPublish, onClose } = props;
  const t = useWording(program.type);
  const [{ before, after, version }] = useState(() => ({
    before: editableOf(program),
    after: publishedTermsOf(values),
    version: program.version + 1,
  }));
  const changed = changedTerms(before, after);
  // New dates alone make no version, for a note to go with.
  const isNewVersion =
    changed.length > 0 || before.methodology !== after.methodology;

  return (
    <FormDialog
      form={form}
      maxWidth="md"
      title={t("publishTitle", { version })}
      description={t("publishHint")}
      confirmLabel={t("publishNow")}
      onSubmit={async ({ note }) => {
        await onPublish(values, note);
        onClose();
      }}
      onClose={onClose}
    >
      {changed.includes("is_private") && (
        <Alert severity="warning">
          {t(after.is_private ? "goesPrivate" : "goesPublic")}
        </Alert>
      )}
      {changed.includes("confidentiality") && after.confidentiality && (
        <Alert severity="warning">{t("acceptAgain")}</Alert>
      )}
      {isNewVersion && (
        <FormTextField
          name="note"
          label={t("note")}
          helperText={t("noteHint")}
          multiline
        />
      )}
      <Differences type={program.type} before={before} after={after} />
    </FormDialog>
  );
}
