import Download from "@mui/icons-material/FileDownloadOutlined";
import Button, { type ButtonProps } from "@mui/material/Button";
import Menu from "@mui/material/Menu";
import MenuItem from "@mui/material/MenuItem";
import { useState } from "react";
import { useErrand } from "../refusals";
import { saveFile } from "../settings/save-file";
import { useTexts } from "./texts";

const FORMATS = ["xlsx", "csv"] as const;
type Format = (typeof FORMATS)[number];

interface SheetMenuProps extends Pick<ButtonProps, "size" | "disabled"> {
  /** The file's, without its extension. */
  name: string;
  fetch: (format: Format) => Promise<Blob>;
}

/** Saves a spreadsheet that the server writes, in the format chosen. */
export function SheetMenu({ name, fetch, ...button }: SheetMenuProps) {
  const t = useTexts();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [isBusy, run] = useErrand();

  async function download(format: Format) {
    setAnchor(undefined);
    const file = await fetch(format);
    saveFile(`${name}.${format}`, file.type, file);
  }

  return (
    <>
      <Button
        {...button}
        variant="outlined"
        aria-haspopup="menu"
        startIcon={<Download />}
        loading={isBusy}
        loadingPosition="start"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t("export")}
      </Button>
      <Menu
        open={anchor !== undefined}
        anchorEl={anchor}
        onClose={() => setAnchor(undefined)}
        anchorOrigin={{ vertical: "bottom", horizontal: "right" }}
        transformOrigin={{ vertical: "top", horizontal: "right" }}
      >
        {FORMATS.map((format) => (
          <MenuItem key={format} onClick={() => run(() => download(format))}>
            {t(format)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
