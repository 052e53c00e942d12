import { useLanguage } from "../texts";

/** Counts and points with the reader's separators, to at most two decimals. */
export function useFormatNumber(): (value: number) => string {
  const language = useLanguage();
  return (value) =>
    value.toLocaleString(language, { maximumFractionDigits: 2 });
}
