import { DEFAULT_LANGUAGE, isLanguage, passwordProblem } from "@ronda/domain";
import i18next from "i18next";
import type { FieldErrors, Resolver } from "react-hook-form";

/** Adds the rule for a new `password` to a form's other checks. */
export function withPasswordRule<Values extends { password: string }>(
  resolver: Resolver<Values>,
): Resolver<Values> {
  return async (values, context, options) => {
    const result = await resolver(values, context, options);
    if ("password" in result.errors) return result;

    // If the dictionaries fail to load, the server applies the same rule.
    const problem = await passwordProblem(values.password).catch(() => null);
    if (!problem) return result;

    const { language } = i18next;
    const message = problem[isLanguage(language) ? language : DEFAULT_LANGUAGE];
    const errors = { ...result.errors, password: { type: "rule", message } };
    return { values: {}, errors: errors as FieldErrors<Values> };
  };
}
