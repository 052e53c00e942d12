import { useTexts } from "./texts";

const KNOWN = [
  "author",
  "start_date",
  "end_date",
  "client_name",
  "client_phone",
  "client_email",
] as const;
export type KnownField = (typeof KNOWN)[number];

/** A template's own `po_number` reads `Po Number`. */
export function useFieldLabel() {
  const t = useTexts();
  return (field: string) => {
    const known = KNOWN.find((name) => name === field);
    if (known) return t(known);
    return field
      .replaceAll("_", " ")
      .replace(/\b[a-z]/g, (first) => first.toUpperCase());
  };
}
