import type { RichText } from "@ronda/domain";
import { useFormContext, useWatch } from "react-hook-form";
import { TemplateMenu } from "../../template-menu/template-menu";
import type { EditorValues } from "../editor-values";
import { isOwnText, templateFor, type ProseName } from "../templates";
import { useTexts } from "./texts";

interface TemplateButtonProps {
  name: ProseName;
  onChange: (text: RichText) => void;
}

export function TemplateButton({ name, onChange }: TemplateButtonProps) {
  const t = useTexts();
  const { control, getValues } = useFormContext<EditorValues>();
  const company = useWatch({ control, name: "company" });

  return (
    <TemplateMenu
      size="small"
      disabled={!company}
      replaces={() => isOwnText(getValues(), name)}
      replaceHint={t("replaceHint")}
      onApply={(language) => onChange(templateFor(getValues(), language)[name])}
    >
      {t("template")}
    </TemplateMenu>
  );
}
