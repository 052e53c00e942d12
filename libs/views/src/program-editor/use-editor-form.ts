import { useUser } from "@ronda/auth";
import type { Program } from "@ronda/contract";
import type { ProgramType } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { useRef, useState } from "react";
import { set, useForm, type FieldErrors, type Resolver } from "react-hook-form";
import { atInput, problemsIn, type Intent } from "./editor-problems";
import { blankValues, valuesOf, type EditorValues } from "./editor-values";
import { templateFor } from "./templates";
import { useFollowingTemplate } from "./use-following-template";

export function useEditorForm(program: Program | undefined, type: ProgramType) {
  const language = useLanguage();
  const { company } = useUser();
  /** The last button pressed, which decides how much has to be filled in. */
  const lastIntent = useRef<Intent>("draft");

  const [defaultValues] = useState(() => {
    if (program) return valuesOf(program);
    const blank = blankValues(company, type);
    return { ...blank, ...templateFor(blank, language) };
  });

  const resolver: Resolver<EditorValues> = (values) => {
    const problems = problemsIn(values, lastIntent.current, language);
    if (!problems.length) return { values, errors: {} };
    const errors: FieldErrors<EditorValues> = {};
    for (const problem of problems.toReversed()) {
      const { field, message } = atInput(problem, values);
      set(errors, field, { type: "contract", message });
    }
    return { values: {}, errors };
  };
  const form = useForm({ defaultValues, resolver });
  useFollowingTemplate(form, !program);

  /** Shows what stands in the way of the intent, or goes on to `proceed`. */
  function check(intent: Intent, proceed: (values: EditorValues) => unknown) {
    lastIntent.current = intent;
    return form.handleSubmit(proceed)();
  }

  return { form, check };
}
