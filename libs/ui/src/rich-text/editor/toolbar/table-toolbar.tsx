import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import type { Editor } from "@tiptap/core";
import { useEditorState } from "@tiptap/react";
import { useTexts } from "../texts";
import { RovingToolbar } from "./roving-toolbar";
import { TABLE_COMMANDS } from "./tools";

/** Under the text, so that its arrival does not move the cell just clicked. */
export function TableToolbar({ editor }: { editor: Editor }) {
  const t = useTexts();
  const inTable = useEditorState({
    editor,
    selector: () => editor.isActive("table"),
  });
  if (!inTable) return null;

  return (
    <Box sx={{ borderTop: 1, borderColor: "divider" }}>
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
    </Box>
  );
}
