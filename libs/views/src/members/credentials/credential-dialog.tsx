import { callApi, contractResolver, invalidate } from "@ronda/api-client";
import {
  createTestCredential,
  TestCredentialInput,
  updateTestCredential,
  type Program,
  type TestCredential,
  type TestSecret,
} from "@ronda/contract";
import { isAssessment } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { FormDialog, FormTextField, MONO_FONT } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { Refusal, showRefusalIn } from "../../settings/confirming";
import { HolderField } from "./holder-field";
import { useTexts } from "./texts";

/** Neither saved by the browser, nor sent to a spelling service. */
const UNREMEMBERED = {
  autoComplete: "off",
  slotProps: {
    input: { sx: { fontFamily: MONO_FONT } },
    htmlInput: { spellCheck: false, autoCapitalize: "none" },
  },
};

interface CredentialDialogProps {
  program: Program;
  /** Without its secret, where that cannot be read back. */
  existing?: TestCredential & Partial<TestSecret>;
  onClose: () => void;
}

/** Open while it is mounted. */
export function CredentialDialog(props: CredentialDialogProps) {
  const { program, existing, onClose } = props;
  const t = useTexts();
  const isReplacing = existing && existing.secret === undefined;
  const form = useForm<TestCredentialInput>({
    resolver: contractResolver(TestCredentialInput),
    defaultValues: {
      label: existing?.label ?? "",
      guardian: existing?.guardian?._id ?? null,
      username: existing?.username ?? "",
      secret: existing?.secret ?? "",
      notes: existing?.notes ?? "",
    },
  });

  async function save(body: TestCredentialInput) {
    await (existing
      ? callApi(updateTestCredential, { params: { id: existing._id }, body })
      : callApi(createTestCredential, { params: { id: program._id }, body }));
    invalidate(["Program"]);
    toast.success(t("saved"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t(isReplacing ? "replaceTitle" : existing ? "editTitle" : "add")}
      description={
        isAssessment(program.type) &&
        t(isReplacing ? "replaceHint" : "teamOnlyHint")
      }
      confirmLabel={t("save")}
      onSubmit={(values) => save(values).catch(showRefusalIn(form))}
      onClose={onClose}
    >
      <FormTextField
        autoFocus
        name="label"
        label={t("label")}
        helperText={t("labelHint")}
        autoComplete="off"
      />
      <HolderField program={program} initial={existing?.guardian ?? null} />
      <FormTextField name="username" label={t("username")} {...UNREMEMBERED} />
      <FormTextField
        multiline
        maxRows={8}
        name="secret"
        label={t("secret")}
        {...UNREMEMBERED}
      />
      <FormTextField
        multiline
        minRows={2}
        name="notes"
        label={t("notes")}
        helperText={t("notesHint")}
        slotProps={{ htmlInput: { spellCheck: false } }}
      />
      <Refusal />
    </FormDialog>
  );
}
