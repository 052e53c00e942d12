import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import FormHelperText from "@mui/material/FormHelperText";
import FormLabel from "@mui/material/FormLabel";
import { useId, useRef, useState, type DragEvent } from "react";
import { CompanyLogo, UserAvatar } from "../display";
import { ConfirmDialog } from "../forms";
import { FileInput } from "../upload/file-input";
import { useTexts } from "./texts";
import { usePictureReader } from "./use-picture-reader";

interface PictureFieldProps {
  label: string;
  kind: "photo" | "logo";
  /** Whose picture it is. Without a picture, their initials are drawn. */
  name: string;
  src: string | null;
  /** The field is busy until it settles, and shows a rejection's message. */
  onPick: (file: File) => Promise<unknown>;
  onRemove: () => Promise<unknown>;
  disabled?: boolean;
}

/** A photo or logo, which is saved as soon as it is chosen or dropped. */
export function PictureField(props: PictureFieldProps) {
  const { label, kind, name, src, onPick, onRemove, disabled } = props;
  const t = useTexts();
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const read = usePictureReader();
  const [problem, setProblem] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const Picture = kind === "photo" ? UserAvatar : CompanyLogo;

  function work(task: () => Promise<unknown>) {
    if (disabled || isBusy) return;
    setProblem(undefined);
    setBusy(true);
    void task()
      .catch(({ message }: { message: string }) => setProblem(message))
      .finally(() => setBusy(false));
  }

  function pick(offered: File[]) {
    work(async () => {
      const { file, problem } = await read(offered);
      return file ? onPick(file) : setProblem(problem);
    });
  }

  function drop(event: DragEvent) {
    event.preventDefault();
    pick(Array.from(event.dataTransfer.files));
  }

  function remove() {
    setAsking(false);
    work(onRemove);
  }

  return (
    <Box
      role="group"
      aria-labelledby={`${id}-label`}
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
    >
      <FormLabel id={`${id}-label`} component="div" sx={{ mb: 0.75 }}>
        {label}
      </FormLabel>
      <Box sx={{ display: "flex", alignItems: "flex-start", gap: 2 }}>
        <Picture name={name} src={src} size={60} />
        <Box sx={{ minWidth: 0 }}>
          <Box sx={{ display: "flex", gap: 1 }}>
            <Button
              variant="outlined"
              size="small"
              aria-describedby={`${id}-help`}
              disabled={disabled}
              loading={isBusy}
              onClick={() => picker.current?.click()}
            >
              {t(src ? "replace" : "choose")}
            </Button>
            {src && (
              <Button
                size="small"
                color="inherit"
                disabled={disabled || isBusy}
                onClick={() => setAsking(true)}
              >
                {t("remove")}
              </Button>
            )}
          </Box>
          <FormHelperText
            id={`${id}-help`}
            error={problem !== undefined}
            aria-live="polite"
            sx={{ overflowWrap: "anywhere" }}
          >
            {problem ?? t("hint")}
          </FormHelperText>
        </Box>
      </Box>
      <FileInput
        ref={picker}
        accept="image/png,image/jpeg,image/gif,image/webp"
        multiple={false}
        onFiles={pick}
      />
      <ConfirmDialog
        open={isAsking}
        title={t("removeTitle")}
        description={t("removeText")}
        confirmLabel={t("remove")}
        destructive
        onConfirm={remove}
        onClose={() => setAsking(false)}
      />
    </Box>
  );
}
