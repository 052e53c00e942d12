import { showFieldErrors } from "@ronda/api-client";
import type { Finding, Program } from "@ronda/contract";
import { attachmentsOf } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useForm, type Resolver } from "react-hook-form";
import { useCreateFinding, useUpdateDraft } from "./endpoints";
import { reportErrors } from "./report-errors";
import {
  blankReport,
  bodyOf,
  reportFrom,
  type Intent,
  type ReportValues,
} from "./report-values";
import { isWritten, templateIn } from "./template";

export interface ReportFormProps {
  program: Program;
  /** What the form starts from. */
  draft?: Finding;
  /** The draft that saving replaces. */
  draftId?: string;
  onSaved: (finding: Finding) => void;
}

export function useReportForm(props: ReportFormProps) {
  const { program, draft, draftId, onSaved } = props;
  const language = useLanguage();
  const [create] = useCreateFinding();
  const [update] = useUpdateDraft();
  const [sending, setSending] = useState<Intent>();
  /** The last button pressed, which decides how much has to be filled in. */
  const attempt = useRef({
    intent: "draft" as Intent,
    underWay: false,
    submitted: false,
  });
  // Known here before the address shows it, so a quick second save makes no copy.
  const savedId = useRef(draftId);

  const resolver: Resolver<ReportValues> = (values) => {
    const errors = reportErrors(values, attempt.current.intent, language);
    return Object.keys(errors).length
      ? { values: {}, errors }
      : { values, errors: {} };
  };
  const [defaultValues] = useState(() =>
    draft
      ? reportFrom(draft, program, language)
      : blankReport(program, language),
  );
  const form = useForm({ defaultValues, resolver });

  const translateTemplate = useEffectEvent(() => {
    const content = form.getValues("content");
    if (isWritten(content) || attachmentsOf(content).length) return;
    form.resetField("content", { defaultValue: templateIn(language) });
  });
  useEffect(() => translateTemplate(), [language]);

  async function save(values: ReportValues, intent: Intent) {
    const body = bodyOf(values, intent);
    const id = savedId.current;
    const { data, error } = await (id
      ? update({ params: { id }, body })
      : create({ body: { ...body, program: program._id } }));

    if (!data) {
      showFieldErrors(form, error);
      return;
    }
    const finding = data.bugbountyprogramreport;
    savedId.current = finding._id;
    attempt.current.submitted = finding.status !== "draft";
    // What was typed meanwhile stays, and counts as unsaved.
    form.reset(values, { keepValues: true });
    onSaved(finding);
  }

  async function send(intent: Intent) {
    if (attempt.current.underWay) return;
    attempt.current = { intent, underWay: true, submitted: false };
    setSending(intent);
    await form.handleSubmit((values) => save(values, intent))();
    // The form stays on screen while the finding's page loads, so stays locked.
    if (attempt.current.submitted) return;
    attempt.current.underWay = false;
    setSending(undefined);
  }

  return { form, send, sending };
}
