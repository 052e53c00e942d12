import Box from "@mui/material/Box";
import FormHelperText from "@mui/material/FormHelperText";
import FormLabel from "@mui/material/FormLabel";
import type { AttachedFile } from "@ronda/domain";
import { useId, useLayoutEffect, useRef, useState, type Ref } from "react";
import { Attachment } from "./attachment";
import { DropZone } from "./drop-zone";
import type { SignFile, UploadFile } from "./file-access";
import { Notices } from "./notices";
import { TransferRow } from "./transfer-row";
import { useFileRules, type FileRules } from "./use-file-rules";
import { useSubmitGuard } from "./use-submit-guard";
import { useTransfers } from "./use-transfers";

const PICTURES = "image/png,image/jpeg,image/gif,image/webp";

export interface UploadProps extends FileRules {
  label: string;
  value: AttachedFile[];
  onChange: (files: AttachedFile[]) => void;
  upload: UploadFile;
  sign: SignFile;
  helperText?: string;
  error?: string;
  ref?: Ref<HTMLButtonElement>;
}

/** A field of files. Its form cannot be sent until each one is uploaded. */
export function Upload({ ref, ...props }: UploadProps) {
  const { label, value, upload, sign, helperText } = props;
  const id = useId();
  const field = useRef<HTMLDivElement>(null);
  const sortOut = useFileRules(props);
  const [refusals, setRefusals] = useState<string[]>([]);

  // Uploads finish long after the render that started them, and two can finish
  // before the next one.
  const latest = useRef({ value, onChange: props.onChange });
  useLayoutEffect(() => {
    latest.current = { value, onChange: props.onChange };
  });

  function change(files: AttachedFile[]) {
    latest.current.value = files;
    latest.current.onChange(files);
  }

  const { transfers, send, forget } = useTransfers(upload, (file) =>
    change([...latest.current.value, file]),
  );
  const error = useSubmitGuard(field, transfers.length > 0) ?? props.error;

  function add(offered: File[]) {
    const sorted = sortOut(offered, value.length + transfers.length);
    setRefusals(sorted.refusals);
    sorted.accepted.forEach(send);
  }

  return (
    <div ref={field} role="group" aria-labelledby={`${id}-label`}>
      <FormLabel
        id={`${id}-label`}
        component="div"
        sx={{ mb: 0.75, width: "fit-content" }}
      >
        {label}
      </FormLabel>
      <DropZone
        ref={ref}
        accept={props.anyType ? undefined : PICTURES}
        multiple={props.maxFiles !== 1}
        invalid={error !== undefined}
        describedBy={`${id}-help`}
        onFiles={add}
      />
      <FormHelperText id={`${id}-help`} error={!!error} aria-live="polite">
        {error ?? helperText}
      </FormHelperText>
      <Notices messages={refusals} onClose={() => setRefusals([])} />
      <Box sx={{ "& > *": { mt: 1 } }}>
        {value.map((file) => (
          <Attachment
            key={file.url}
            file={file}
            sign={sign}
            previewHeight={140}
            onRemove={() => change(value.filter((other) => other !== file))}
          />
        ))}
        {transfers.map((transfer) => (
          <TransferRow
            key={transfer.id}
            transfer={transfer}
            onRemove={() => forget(transfer)}
          />
        ))}
      </Box>
    </div>
  );
}
