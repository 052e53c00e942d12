import {
  contradictionsIn,
  EngagementFields,
  fieldErrorsOf,
  missingToPublish,
  missingToStart,
  REQUIRED,
  scheduleProblems,
  TermsFields,
  type FieldError,
} from "@ronda/contract";
import { isAssessment, type Language } from "@ronda/domain";
import { planIn, termsIn, type EditorValues } from "./editor-values";

/** Only a draft may be incomplete. */
export type Intent = "draft" | "review" | "save" | "publish";

/** Every problem at once, as the server would name them. */
export function problemsIn(
  values: EditorValues,
  intent: Intent,
  language: Language,
): FieldError[] {
  const { type, company } = values;
  const terms = { ...termsIn(values), ...planIn(values) };
  const [Fields, missingIn] = isAssessment(type)
    ? [EngagementFields, missingToStart]
    : [TermsFields, missingToPublish];
  const { error } = Fields.safeParse(terms, { reportInput: true });
  const broken = [
    ...(company ? [] : [{ path: ["company"], text: REQUIRED }]),
    ...contradictionsIn(type, terms),
    ...scheduleProblems(terms),
    ...(intent === "draft" ? [] : missingIn(type, terms)),
  ];

  return [
    ...(error ? fieldErrorsOf(error, language) : []),
    ...broken.map(({ path, text }) => ({
      field: path.join("."),
      message: text[language],
    })),
  ];
}

/** Moves a problem to the input that shows it. A row's is its list's, by name. */
export function atInput(problem: FieldError, values: EditorValues): FieldError {
  const [field = "", index] = problem.field.split(".");
  if (field === "response_targets") return problem;
  const isList = field === "scopes" || field === "exclusions";
  const asset = isList ? values[field][Number(index)] : undefined;
  const prefix = asset ? `${asset.name}: ` : "";
  return { field, message: prefix + problem.message };
}
