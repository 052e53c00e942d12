import Box from "@mui/material/Box";
import { RichTextEditor } from "@ronda/ui";
import { useController } from "react-hook-form";
import { signEvidence } from "../../evidence/endpoints";
import type { EditorValues } from "../editor-values";
import type { ProseName } from "../templates";
import { TemplateButton } from "./template-button";
import { useTexts } from "./texts";

interface ProseFieldProps {
  name: ProseName;
  label?: string;
  hint?: string;
  hasTemplate?: boolean;
}

export function ProseField(props: ProseFieldProps) {
  const t = useTexts();
  const {
    name,
    label = t(name),
    hint = t(`${name}Hint`),
    hasTemplate = true,
  } = props;
  const {
    field: { ref, value, onChange },
    fieldState: { error },
  } = useController<EditorValues, ProseName>({ name });

  return (
    <Box role="group" aria-label={label} sx={{ position: "relative", pt: 0.5 }}>
      {hasTemplate && (
        <Box sx={{ position: "absolute", top: -4, right: 0, zIndex: 1 }}>
          <TemplateButton name={name} onChange={onChange} />
        </Box>
      )}
      <RichTextEditor
        ref={ref}
        label={label}
        value={value}
        onChange={onChange}
        error={error?.message}
        helperText={hint}
        sign={signEvidence}
      />
    </Box>
  );
}
