import { useLanguage } from "@ronda/ui";

export function useCountryName(): (code: string) => string {
  const names = new Intl.DisplayNames(useLanguage(), { type: "region" });
  return (code) => names.of(code) ?? code;
}
