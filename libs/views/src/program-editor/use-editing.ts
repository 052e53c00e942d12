import { isApiError, showFieldErrors } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import type { Program } from "@ronda/contract";
import {
  audienceOf,
  PROGRAM_STEPS,
  isAssessment,
  programPath,
  type ProgramType,
} from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { editorPathOf } from "../programs/editor-path-of";
import { useChangeProgramStatus } from "../programs/endpoints";
import { differ, editableOf } from "./differences";
import { atInput } from "./editor-problems";
import { valuesOf, type EditorValues } from "./editor-values";
import { mergeValues } from "./merge-values";
import { useEditorForm } from "./use-editor-form";
import { useSendValues } from "./use-send-values";
import { useWording } from "./use-wording";

export interface EditingOptions {
  /** The program's, or the one that a new form starts with. */
  type: ProgramType;
  /** As the server last told of it. None for a program not yet saved. */
  latest?: Program;
  onCreated?: (id: string) => void;
}

export type Editing = ReturnType<typeof useEditing>;

export function useEditing({ type, latest, onCreated }: EditingOptions) {
  const t = useWording(type);
  const navigate = useNavigate();
  const audience =
    audienceOf(useUser().role) === "company" ? "company" : "internal";
  const { create, update } = useSendValues();
  const [changeStatus] = useChangeProgramStatus();
  /** What the form's values were read from, or last saved as. */
  const [base, setBase] = useState(latest);
  /** The form stays on screen while the next page loads, so stays locked. */
  const [isLeaving, setLeaving] = useState(false);
  const { form, check } = useEditorForm(base, type);

  const isBehind = base && latest && latest.revision > base.revision;
  const program = isBehind ? latest : base;
  // A change of status alone is nothing that a save could overwrite.
  const conflict =
    isBehind && differ(editableOf(base), editableOf(latest))
      ? { base, latest }
      : undefined;

  async function save(values: EditorValues, note = "") {
    const company = audience === "internal" ? values.company?._id : undefined;
    const read = conflict?.base ?? program;
    const { data, error } = await (read
      ? update(read._id, values, { revision: read.revision, note })
      : create(values, company));

    if (isApiError(error)) {
      const errors = error.errors?.map((problem) => atInput(problem, values));
      showFieldErrors(form, { ...error, errors });
    }
    if (!data) return undefined;
    setBase(data.bugbountyprogram);
    // What was typed meanwhile stays, and counts as unsaved.
    form.reset(values, { keepValues: true });
    return data.bugbountyprogram;
  }

  async function stayOn(saved: Program) {
    if (program) return;
    onCreated?.(saved._id);
    await navigate(editorPathOf(audience, saved), {
      replace: true,
      preventScrollReset: true,
    });
  }

  async function leaveFor(path: string) {
    setLeaving(true);
    await navigate(path, { replace: true });
  }

  async function saveDraft(values: EditorValues) {
    const saved = await save(values);
    if (!saved) return;
    toast.success(t("draftSaved"));
    await stayOn(saved);
  }

  async function sendForReview(values: EditorValues) {
    const saved = await save(values);
    if (!saved) return;
    const { error } = await changeStatus({
      params: { id: saved._id },
      body: {
        status: PROGRAM_STEPS.request_review.to,
        revision: saved.revision,
      },
    });
    if (error) return stayOn(saved);
    toast.success(t("sentForReview"));
    await leaveFor(programPath(audience, saved));
  }

  async function publish(values: EditorValues, note = "") {
    const saved = await save(values, note);
    if (!saved) return;
    toast.success(t("published", { version: saved.version }));
    const tab = isAssessment(type) ? "engagement" : "changes";
    await leaveFor(`${programPath(audience, saved)}/${tab}`);
  }

  function takeTheirChanges() {
    if (!conflict) return;
    const merged = mergeValues(conflict, form.getValues());
    form.reset(valuesOf(conflict.latest));
    form.reset(merged, { keepDefaultValues: true });
    setBase(conflict.latest);
  }

  return {
    type,
    form,
    check,
    audience,
    program,
    conflict,
    isLeaving,
    saveDraft,
    sendForReview,
    publish,
    takeTheirChanges,
  } as const;
}
