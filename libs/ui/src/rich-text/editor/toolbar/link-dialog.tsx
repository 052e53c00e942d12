import Button from "@mui/material/Button";
import TextField from "@mui/material/TextField";
import { isLinkable } from "@ronda/domain";
import type { Editor } from "@tiptap/core";
import { useState } from "react";
import { ConfirmDialog } from "../../../forms";
import { useTexts } from "../texts";

export function LinkDialog(props: { editor: Editor; onClose: () => void }) {
  const { editor, onClose } = props;
  const t = useTexts();
  const existing: string | undefined = editor.getAttributes("link").href;
  const [address, setAddress] = useState(existing ?? "");
  const [refused, setRefused] = useState(false);
  const onLink = () => editor.chain().focus().extendMarkRange("link");

  function apply() {
    const href = address.trim();
    if (!isLinkable(href)) return setRefused(true);

    const link = { type: "link", attrs: { href } };
    if (existing || !editor.state.selection.empty) {
      onLink().setMark(link.type, link.attrs).run();
    } else {
      onLink()
        .insertContent({ type: "text", text: href, marks: [link] })
        .run();
    }
    onClose();
  }

  function unlink() {
    onLink().unsetMark("link").run();
    onClose();
  }

  return (
    <ConfirmDialog
      open
      title={t("link")}
      confirmLabel={t("apply")}
      onConfirm={apply}
      onClose={onClose}
    >
      <TextField
        autoFocus
        type="url"
        label={t("address")}
        placeholder="https://"
        value={address}
        onChange={({ target }) => setAddress(target.value)}
        error={refused}
        helperText={refused && t("notLinkable")}
      />
      {existing && (
        <Button color="error" onClick={unlink} sx={{ alignSelf: "start" }}>
          {t("unlink")}
        </Button>
      )}
    </ConfirmDialog>
  );
}
