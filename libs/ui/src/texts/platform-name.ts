import { DEFAULT_PLATFORM_NAME } from "@ronda/domain";
import i18next from "i18next";
import { useTranslation } from "react-i18next";

/** An event of i18next's, which every app shares, so each redraws its texts. */
export const RENAMED = "platformRenamed";

const DEFAULT_NAME = new RegExp(`\\b${DEFAULT_PLATFORM_NAME}\\b`, "g");

/** For a text as declared, before any value is in it: users' words stay theirs. */
export function withNameVariable(text: string): string {
  return text.replace(DEFAULT_NAME, "{{platformName}}");
}

export function renamePlatform(platformName: string): void {
  if (platformName === currentName()) return;
  const { options } = i18next;
  options.interpolation = {
    ...options.interpolation,
    defaultVariables: { platformName },
  };
  i18next.emit(RENAMED);
}

export function usePlatformName(): string {
  useTranslation();
  return currentName();
}

function currentName(): string {
  const variables = i18next.options.interpolation?.defaultVariables;
  return variables?.platformName ?? DEFAULT_PLATFORM_NAME;
}
