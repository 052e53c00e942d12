import Close from "@mui/icons-material/CloseRounded";
import FormHelperText from "@mui/material/FormHelperText";
import FormLabel from "@mui/material/FormLabel";
import LinearProgress from "@mui/material/LinearProgress";
import { visibleText } from "@ronda/domain";
import { useId, useState } from "react";
import { useController } from "react-hook-form";
import { DropZone } from "../upload/drop-zone";
import { FileRow } from "../upload/file-row";
import { IconAction } from "../upload/icon-action";
import { useTexts } from "../upload/texts";
import { useOneFile } from "./use-one-file";

interface DocumentFieldProps {
  name: string;
  label: string;
  helperText: string;
  contentTypes: readonly string[];
  wrongTypeText: string;
  maxBytes: number;
  /** From 0 to 1, while the form is being sent. */
  progress?: number;
}

/** One photo or scan, which is sent as it is with the form around it. */
export function DocumentField(props: DocumentFieldProps) {
  const { label, contentTypes, maxBytes, progress } = props;
  const t = useTexts();
  const id = useId();
  const choose = useOneFile({ anyType: true, maxBytes });
  const {
    field: { ref, value, onChange },
    fieldState: { error },
  } = useController({ name: props.name });
  const [refusal, setRefusal] = useState<string>();
  const held: File | null = value ?? null;
  const name = visibleText(held?.name ?? "");
  const problem = refusal ?? error?.message;

  function pick(offered: File[]) {
    const { file, problem } = choose(offered);
    if (file && !contentTypes.includes(file.type)) {
      return setRefusal(`${visibleText(file.name)}: ${props.wrongTypeText}`);
    }
    setRefusal(problem);
    if (file) onChange(file);
  }

  return (
    <div role="group" aria-labelledby={`${id}-label`}>
      <FormLabel id={`${id}-label`} component="div" sx={{ mb: 0.75 }}>
        {label}
      </FormLabel>
      {held ? (
        <FileRow
          name={name}
          size={held.size}
          progress={
            progress !== undefined && (
              <LinearProgress
                aria-label={t("uploading", { name })}
                variant="determinate"
                value={progress * 100}
                sx={{ height: 3, borderRadius: 0 }}
              />
            )
          }
          actions={
            <IconAction
              ref={ref}
              label={t("remove", { name })}
              onClick={() => progress === undefined && onChange(null)}
            >
              <Close />
            </IconAction>
          }
        />
      ) : (
        <DropZone
          ref={ref}
          accept={contentTypes.join()}
          multiple={false}
          invalid={problem !== undefined}
          describedBy={`${id}-help`}
          onFiles={pick}
        />
      )}
      <FormHelperText
        id={`${id}-help`}
        error={problem !== undefined}
        aria-live="polite"
        sx={{ overflowWrap: "anywhere" }}
      >
        {problem ?? props.helperText}
      </FormHelperText>
    </div>
  );
}
