import UploadIcon from "@mui/icons-material/FileUploadOutlined";
import ButtonBase from "@mui/material/ButtonBase";
import Typography from "@mui/material/Typography";
import { useRef, useState, type DragEvent, type Ref } from "react";
import { FileInput } from "./file-input";
import { useTexts } from "./texts";

interface DropZoneProps {
  accept?: string;
  multiple: boolean;
  invalid: boolean;
  describedBy: string;
  onFiles: (files: File[]) => void;
  ref?: Ref<HTMLButtonElement>;
}

export function DropZone({ ref, ...props }: DropZoneProps) {
  const { accept, multiple, invalid, describedBy, onFiles } = props;
  const t = useTexts();
  const picker = useRef<HTMLInputElement>(null);
  const [hovered, setHovered] = useState(false);

  function hover(event: DragEvent) {
    event.preventDefault();
    setHovered(true);
  }

  function drop(event: DragEvent) {
    event.preventDefault();
    setHovered(false);
    onFiles(Array.from(event.dataTransfer.files));
  }

  return (
    <>
      <ButtonBase
        ref={ref}
        aria-describedby={describedBy}
        onClick={() => picker.current?.click()}
        onDragOver={hover}
        onDragLeave={() => setHovered(false)}
        onDrop={drop}
        sx={[
          {
            gap: 1,
            width: "100%",
            p: 2.5,
            border: "1px dashed",
            borderColor: invalid ? "error.main" : "outline",
            borderRadius: 1,
            bgcolor: "background.subtle",
            "&:hover": { borderColor: "primary.main" },
          },
          hovered && { borderColor: "primary.main", bgcolor: "primary.tint" },
        ]}
      >
        <UploadIcon fontSize="small" color="primary" />
        <Typography component="span" color="textSecondary">
          <Typography component="span" color="primary" variant="subtitle1">
            {t(multiple ? "choose" : "chooseOne")}
          </Typography>{" "}
          {t(multiple ? "orDrop" : "orDropOne")}
        </Typography>
      </ButtonBase>
      <FileInput
        ref={picker}
        accept={accept}
        multiple={multiple}
        onFiles={onFiles}
      />
    </>
  );
}
