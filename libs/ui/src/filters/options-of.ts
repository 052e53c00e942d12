import type { Language, Localized } from "@ronda/domain";
import type { FilterOption } from "./filter";

/** A filter's options, from an enumeration and its labels. */
export function optionsOf<Value extends string>(
  values: readonly Value[],
  labels: Record<Value, Localized>,
  language: Language,
): FilterOption[] {
  return values.map((value) => ({ value, label: labels[value][language] }));
}
