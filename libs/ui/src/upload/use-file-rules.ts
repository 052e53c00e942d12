import { isPicture, visibleText } from "@ronda/domain";
import { MEGABYTE } from "./file-size";
import { useTexts } from "./texts";

export interface FileRules {
  /** Pictures only, unless set. */
  anyType?: boolean;
  /** Under 5 MB, unless set. */
  maxBytes?: number;
  maxFiles?: number;
}

/** Sorts offered files into those to upload and a reason for each of the rest. */
export function useFileRules(rules: FileRules) {
  const { anyType, maxBytes = 5 * MEGABYTE - 1, maxFiles = Infinity } = rules;
  const t = useTexts();

  function refusalOf(file: File, count: number) {
    if (!anyType && !isPicture(file.type)) return t("notPicture");
    if (file.size > maxBytes) {
      const size = Math.round((maxBytes / MEGABYTE) * 10) / 10;
      return t(anyType ? "fileTooLarge" : "pictureTooLarge", { size });
    }
    return count >= maxFiles ? t("tooMany") : undefined;
  }

  return (offered: File[], held: number) => {
    const accepted: File[] = [];
    const refusals: string[] = [];
    for (const file of offered) {
      const refusal = refusalOf(file, held + accepted.length);
      if (refusal) refusals.push(`${visibleText(file.name)}: ${refusal}`);
      else accepted.push(file);
    }
    return { accepted, refusals };
  };
}
