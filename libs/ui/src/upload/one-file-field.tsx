import { FileField } from "./file-field";
import { ChosenFileRow } from "./local-file-row";
import type { Transfer } from "./transfer";
import { TransferRow } from "./transfer-row";

interface OneFileFieldProps<Result> {
  label: string;
  helperText?: string;
  maxBytes: number;
  file?: File;
  onFile: (file?: File) => void;
  /** The file on its way. Choosing again cancels it. */
  transfer?: Transfer<Result>;
  forget: (transfer: Transfer<Result>) => void;
}

/** A file of any type, which waits until its form is sent. */
export function OneFileField<Result>(props: OneFileFieldProps<Result>) {
  const { file, onFile, transfer, forget, ...field } = props;

  function choose(chosen?: File) {
    if (transfer) {
      transfer.cancel();
      forget(transfer);
    }
    onFile(chosen);
  }

  return (
    <FileField
      {...field}
      anyType
      maxFiles={1}
      held={0}
      onFiles={([chosen]) => chosen && choose(chosen)}
    >
      {transfer ? (
        <TransferRow transfer={transfer} onRemove={() => choose()} />
      ) : (
        file && <ChosenFileRow file={file} onRemove={() => choose()} />
      )}
    </FileField>
  );
}
