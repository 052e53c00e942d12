import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { WriteUpInput, type LibraryWriteUp } from "@ronda/contract";
import { EMPTY_RICH_TEXT, LANGUAGES } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { Callout, Form, LeaveGuard } from "@ronda/ui";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { useCreateWriteUp, useUpdateWriteUp } from "./endpoints";
import { LIBRARY_PATH } from "./paths";
import { useTexts } from "./texts";
import { ClassFields, SeverityFields, WordingFields } from "./write-up-fields";

const UNWRITTEN = {
  title: "",
  content: EMPTY_RICH_TEXT,
  impact: EMPTY_RICH_TEXT,
  remediation: EMPTY_RICH_TEXT,
};

const BLANK: WriteUpInput = {
  category: "web",
  weakness: "",
  cvss_string: null,
  texts: { en: UNWRITTEN, id: UNWRITTEN },
};

function valuesOf({ category, weakness, cvss_string, texts }: WriteUpInput) {
  return { category, weakness, cvss_string, texts };
}

export function WriteUpForm({ writeUp }: { writeUp?: LibraryWriteUp }) {
  const t = useTexts();
  const navigate = useNavigate();
  const [create] = useCreateWriteUp();
  const [update] = useUpdateWriteUp();
  const [revision, setRevision] = useState(writeUp?.revision);
  const [isSaved, setSaved] = useState(false);
  const form = useForm<WriteUpInput>({
    resolver: contractResolver(WriteUpInput),
    defaultValues: valuesOf(writeUp ?? BLANK),
  });
  const { isDirty, isSubmitting } = form.formState;
  const isBusy = isSubmitting || isSaved;
  const isOvertaken = !!writeUp && writeUp.revision !== revision && !isBusy;

  async function save(body: WriteUpInput) {
    const { error } = await (writeUp
      ? update({ params: { id: writeUp._id }, body: { ...body, revision } })
      : create({ body }));
    if (error) return showFieldErrors(form, error);
    setSaved(true);
    toast.success(t("saved"));
    return navigate(LIBRARY_PATH, { replace: true });
  }

  return (
    <Form form={form} onSubmit={form.handleSubmit(save)}>
      <ClassFields />
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns:
            "repeat(auto-fit, minmax(min(480px, 100%), 1fr))",
          gap: 2,
        }}
      >
        {LANGUAGES.map((language) => (
          <WordingFields key={language} language={language} />
        ))}
      </Box>
      <SeverityFields />
      {isOvertaken && (
        <Callout title={t("overtaken")} hint={t("overtakenHint")}>
          <Button
            variant="outlined"
            onClick={() => {
              form.reset(valuesOf(writeUp));
              setRevision(writeUp.revision);
            }}
          >
            {t("takeTheirs")}
          </Button>
          <Button
            variant="outlined"
            onClick={() => setRevision(writeUp.revision)}
          >
            {t("keepMine")}
          </Button>
        </Callout>
      )}
      <Button
        type="submit"
        variant="contained"
        loading={isBusy}
        disabled={isOvertaken}
        sx={{ alignSelf: "start" }}
      >
        {t("save")}
      </Button>
      <LeaveGuard when={isDirty && !isSaved} />
    </Form>
  );
}
