import type { Language } from "@ronda/domain";

export const MEGABYTE = 1024 * 1024;

export function formatFileSize(bytes: number, language: Language): string {
  const shown = (amount: number) =>
    amount.toLocaleString(language, { maximumFractionDigits: 1 });

  if (bytes >= MEGABYTE) return `${shown(bytes / MEGABYTE)} MB`;
  return bytes >= 1024 ? `${shown(bytes / 1024)} KB` : `${bytes} B`;
}
