import Upload from "@mui/icons-material/FileUploadOutlined";
import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogTitle from "@mui/material/DialogTitle";
import { useState } from "react";
import { FileStep } from "./file-step";
import { ScanStep } from "./scan-step";
import { useTexts } from "./texts";

export function ImportButton({ project }: { project: string }) {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button
        variant="outlined"
        startIcon={<Upload />}
        onClick={() => setOpen(true)}
      >
        {t("importResults")}
      </Button>
      {isOpen && (
        <ImportDialog project={project} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function ImportDialog(props: { project: string; onClose: () => void }) {
  const { project, onClose } = props;
  const t = useTexts();
  const [file, setFile] = useState<File>();
  const [target, setTarget] = useState("");
  const [scan, setScan] = useState<string>();

  function goBack() {
    setScan(undefined);
    // The browser refuses to read a chosen file that has changed on disk since.
    setFile(undefined);
  }

  return (
    <Dialog
      open
      fullWidth
      maxWidth={scan ? "md" : "sm"}
      onClose={(_, reason) => {
        if (reason !== "backdropClick" || !file) onClose();
      }}
    >
      <DialogTitle>{t("importResults")}</DialogTitle>
      {scan ? (
        <ScanStep id={scan} onBack={goBack} onClose={onClose} />
      ) : (
        <FileStep
          project={project}
          file={file}
          target={target}
          onFile={setFile}
          onTarget={setTarget}
          onSent={setScan}
          onClose={onClose}
        />
      )}
    </Dialog>
  );
}
