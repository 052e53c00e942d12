import Button from "@mui/material/Button";
import ButtonBase from "@mui/material/ButtonBase";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogContent from "@mui/material/DialogContent";
import DialogTitle from "@mui/material/DialogTitle";
import { useState, type ComponentProps } from "react";
import { PlainText } from "../display";
import { SignedPicture } from "./signed-picture";
import { useTexts } from "./texts";

/** A picture that opens at full size when it is clicked. */
export function PicturePreview({
  maxHeight,
  ...picture
}: ComponentProps<typeof SignedPicture>) {
  const t = useTexts();
  const [enlarged, setEnlarged] = useState(false);

  return (
    <>
      <ButtonBase
        aria-label={t("enlarge", { name: picture.alt })}
        onClick={() => setEnlarged(true)}
        sx={{
          display: "flex",
          width: "100%",
          minHeight: 48,
          cursor: "zoom-in",
          borderBottom: 1,
          borderColor: "divider",
          "&.Mui-focusVisible": { outlineOffset: -2 },
        }}
      >
        <SignedPicture {...picture} maxHeight={maxHeight} />
      </ButtonBase>
      <Dialog open={enlarged} onClose={() => setEnlarged(false)} maxWidth="xl">
        <DialogTitle>
          <PlainText lines={2}>{picture.alt}</PlainText>
        </DialogTitle>
        <DialogContent tabIndex={0}>
          <SignedPicture {...picture} />
        </DialogContent>
        <DialogActions>
          <Button variant="outlined" onClick={() => setEnlarged(false)}>
            {t("close")}
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}
