import type { Localized } from "@ronda/domain";

const ON = { en: "On", id: "Aktif" };
const OFF = { en: "Off", id: "Nonaktif" };
const NONE = { en: "None", id: "Tidak ada" };

/** A setting's new value, as the audit log will show it. */
export function describeChange(
  label: Localized,
  value: Localized | string | number | boolean | null | undefined,
): { label: Localized; value: Localized } {
  if (typeof value === "boolean") return { label, value: value ? ON : OFF };
  if (typeof value === "object" || value === undefined) {
    return { label, value: value ?? NONE };
  }
  const [en, id] = [value.toLocaleString("en"), value.toLocaleString("id")];
  return { label, value: { en, id } };
}
