import type { KeyedSource } from "@ronda/contract";
import { ShownOnceDialog } from "../../../shown-once-dialog";
import { SetUpGuide } from "./set-up-guide";
import { useTexts } from "./texts";

export function KeyDialog(props: { issued: KeyedSource; onClose: () => void }) {
  const { source, key } = props.issued;
  const t = useTexts();

  return (
    <ShownOnceDialog
      maxWidth="md"
      title={t("keyOf", { name: source.name })}
      warning={t("shownOnce")}
      secret={key}
      copyLabel={t("copyKey")}
      onClose={props.onClose}
    >
      <SetUpGuide sourceKey={key} />
    </ShownOnceDialog>
  );
}
