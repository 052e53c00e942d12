import { visibleText } from "@ronda/domain";
import { useFileRules, type FileRules } from "../upload/use-file-rules";
import { useTexts } from "./texts";

export interface Choice {
  file?: File;
  problem?: string;
}

/** Of what was chosen or dropped, the one file that a field takes, or why not. */
export function useOneFile(rules: Omit<FileRules, "maxFiles"> = {}) {
  const t = useTexts();
  const sortOut = useFileRules({ ...rules, maxFiles: 1 });

  return (offered: File[]): Choice => {
    const { accepted, refusals } = sortOut(offered, 0);
    const [file] = accepted;
    if (!file || refusals.length > 0) return { problem: refusals[0] };
    if (file.size > 0) return { file };
    return { problem: t("empty", { name: visibleText(file.name) }) };
  };
}
