import { callApi } from "@ronda/api-client";
import { suggestSummary } from "@ronda/contract";
import type { Language, RichText } from "@ronda/domain";
import { useErrand } from "../refusals";
import { TemplateMenu } from "../template-menu/template-menu";
import { useTexts } from "./texts";

interface StartingTextProps {
  programId: string;
  /** Something is written already, so it asks first. */
  replaces: boolean;
  onText: (text: RichText) => void;
}

export function StartingText(props: StartingTextProps) {
  const { programId: id, replaces, onText } = props;
  const t = useTexts();
  const [isBusy, run] = useErrand();

  async function suggest(language: Language) {
    const request = { params: { id }, query: { language } };
    onText((await callApi(suggestSummary, request)).content);
  }

  return (
    <TemplateMenu
      loading={isBusy}
      replaces={() => replaces}
      replaceHint={t("replaceHint")}
      onApply={(language) => run(() => suggest(language))}
    >
      {t("suggest")}
    </TemplateMenu>
  );
}
