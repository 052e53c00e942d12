import Box from "@mui/material/Box";
import type { Editor } from "@tiptap/core";
import { useEditorState } from "@tiptap/react";
import { useRef, useState } from "react";
import { FileInput } from "../../../upload/file-input";
import { IconAction } from "../../../upload/icon-action";
import { useTexts } from "../texts";
import { LinkDialog } from "./link-dialog";
import { RovingToolbar } from "./roving-toolbar";
import { COMMANDS, TOOLS, type ToolName } from "./tools";

interface ToolbarProps {
  editor: Editor;
  onFiles?: (files: File[]) => void;
}

export function Toolbar({ editor, onFiles }: ToolbarProps) {
  const t = useTexts();
  const picker = useRef<HTMLInputElement>(null);
  const [linking, setLinking] = useState(false);
  const active = useEditorState({
    editor,
    selector: () =>
      TOOLS.map(({ name }) => name).filter((name) => editor.isActive(name)),
  });
  const tools = TOOLS.filter(({ name }) => onFiles || name !== "attach");

  function pick(name: ToolName) {
    if (name === "link") setLinking(true);
    else if (name === "attach") picker.current?.click();
    else COMMANDS[name](editor.chain().focus()).run();
  }

  return (
    <Box
      sx={{
        borderBottom: 1,
        borderColor: "divider",
        // The buttons narrow a little rather than take a second row on a phone.
        "& button": { flex: "1 1 26px", minWidth: 0, maxWidth: 32, px: 0 },
        "& [aria-pressed=true]": {
          bgcolor: "primary.tint",
          color: "primary.ink",
        },
      }}
    >
      <RovingToolbar label={t("toolbar")}>
        {(tabIndexAt) =>
          tools.map(({ name, Icon }, place) => (
            <IconAction
              key={name}
              label={t(name)}
              tabIndex={tabIndexAt(place)}
              aria-pressed={
                name === "attach" || name === "table"
                  ? undefined
                  : active.includes(name)
              }
              onClick={() => pick(name)}
            >
              <Icon />
            </IconAction>
          ))
        }
      </RovingToolbar>
      {onFiles && <FileInput ref={picker} onFiles={onFiles} />}
      {linking && (
        <LinkDialog editor={editor} onClose={() => setLinking(false)} />
      )}
    </Box>
  );
}
