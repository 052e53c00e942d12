import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import type { Editor } from "@tiptap/core";
import { useEditorState } from "@tiptap/react";
import { useRef, useState } from "react";
import { FileInput } from "../../../upload/file-input";
import { IconAction } from "../../../upload/icon-action";
import { useTexts } from "../texts";
import { LinkDialog } from "./link-dialog";
import { RovingToolbar } from "./roving-toolbar";
import { COMMANDS, TABLE_COMMANDS, TOOLS, type ToolName } from "./tools";

interface ToolbarProps {
  editor: Editor;
  onFiles: (files: File[]) => void;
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
        "& [aria-pressed=true]": {
          bgcolor: "primary.tint",
          color: "primary.ink",
        },
      }}
    >
      <RovingToolbar label={t("toolbar")}>
        {(tabIndexAt) =>
          TOOLS.map(({ name, Icon }, place) => (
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
      {active.includes("table") && <TableToolbar editor={editor} />}
      <FileInput ref={picker} onFiles={onFiles} />
      {linking && (
        <LinkDialog editor={editor} onClose={() => setLinking(false)} />
      )}
    </Box>
  );
}

function TableToolbar({ editor }: { editor: Editor }) {
  const t = useTexts();

  return (
    <RovingToolbar label={t("tableToolbar")}>
      {(tabIndexAt) =>
        TABLE_COMMANDS.map(([name, command], place) => (
          <Button
            key={name}
            size="small"
            color={name === "deleteTable" ? "error" : "inherit"}
            tabIndex={tabIndexAt(place)}
            onClick={() => command(editor.chain().focus()).run()}
          >
            {t(name)}
          </Button>
        ))
      }
    </RovingToolbar>
  );
}
