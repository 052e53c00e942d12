import { visibleText } from "@ronda/domain";
import { useFileRules } from "../upload/use-file-rules";
import { redrawPicture } from "./redraw-picture";
import { useTexts } from "./texts";

interface Reading {
  picture?: File;
  problem?: string;
}

/** Turns what was chosen or dropped into one picture to send, or says why not. */
export function usePictureReader() {
  const t = useTexts();
  const sortOut = useFileRules({ maxFiles: 1 });

  return async (offered: File[]): Promise<Reading> => {
    const { accepted, refusals } = sortOut(offered, 0);
    const [file] = accepted;
    if (!file || refusals.length > 0) return { problem: refusals[0] };

    const name = visibleText(file.name);
    if (file.size === 0) return { problem: t("empty", { name }) };
    return redrawPicture(file).then(
      (picture) => ({ picture }),
      () => ({ problem: t("unreadable", { name }) }),
    );
  };
}
