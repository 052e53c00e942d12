import { visibleText } from "@ronda/domain";
import { redrawPicture } from "./redraw-picture";
import { useTexts } from "./texts";
import { useOneFile, type Choice } from "./use-one-file";

/** Turns what was chosen or dropped into one picture to send, or says why not. */
export function usePictureReader() {
  const t = useTexts();
  const choose = useOneFile();

  return async (offered: File[]): Promise<Choice> => {
    const { file, problem } = choose(offered);
    if (!file) return { problem };
    return redrawPicture(file).then(
      (copy) => ({ file: copy }),
      () => ({ problem: t("unreadable", { name: visibleText(file.name) }) }),
    );
  };
}
