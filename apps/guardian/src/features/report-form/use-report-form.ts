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
  /** The form stays locked until this has settled. */
  onSaved: (finding: Finding) => unknown;
}

export function useReportForm(props: ReportFormProps) {
  const { program, draft, draftId, onSaved } = props;
  const language = useLanguage();
  const [create] = useCreateFinding();
  const [update] = useUpdateDraft();
  const [sending, setSending] = useState<Intent>();
  /** The last button pressed, which decides how much has to be filled in. */
  const attempt = useRef({ intent: "draft" as Intent, underWay: false });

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
    const { data, error } = await (draftId
      ? update({ params: { id: draftId }, body })
      : create({ body: { ...body, program: program._id } }));

    if (!data) return showFieldErrors(form, error);
    // What was typed meanwhile stays, and counts as unsaved.
    form.reset(values, { keepValues: true });
    return onSaved(data.bugbountyprogramreport);
  }

  async function send(intent: Intent) {
    if (attempt.current.underWay) return;
    attempt.current = { intent, underWay: true };
    setSending(intent);
    await form.handleSubmit((values) => save(values, intent))();
    attempt.current.underWay = false;
    setSending(undefined);
  }

  return { form, send, sending };
}
