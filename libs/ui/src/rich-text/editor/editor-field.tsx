import Box from "@mui/material/Box";
import FormHelperText from "@mui/material/FormHelperText";
import { EditorContent, useEditorState } from "@tiptap/react";
import { useImperativeHandle, useRef } from "react";
import { Notices } from "../../upload/notices";
import { useSubmitGuard } from "../../upload/use-submit-guard";
import { pendingFilesIn } from "../schema/pending-file";
import type { RichTextEditorProps } from "./editor-props";
import { frameStyles, TEXT_STYLES } from "./editor-styles";
import { SignContext } from "./node-views";
import { TableToolbar } from "./toolbar/table-toolbar";
import { Toolbar } from "./toolbar/toolbar";
import { useIntake } from "./use-intake";
import { useTextEditor } from "./use-text-editor";

interface EditorFieldProps extends RichTextEditorProps {
  labelId: string;
  minHeight: number;
}

export function EditorField({ ref, ...props }: EditorFieldProps) {
  const { labelId, minHeight, helperText, sign } = props;
  const helpId = `${labelId}-help`;
  const field = useRef<HTMLDivElement>(null);

  const editor = useTextEditor(props, {
    "aria-labelledby": labelId,
    "aria-describedby": helpId,
    "aria-invalid": String(props.error !== undefined),
  });
  const { attach, notices, dismiss } = useIntake(editor, props);
  const uploading = useEditorState({
    editor,
    selector: () => pendingFilesIn(editor.state.doc).length > 0,
  });
  const error = useSubmitGuard(field, uploading) ?? props.error;

  useImperativeHandle(
    ref,
    () => ({
      focus() {
        editor.view.focus();
        field.current?.scrollIntoView({ block: "center" });
      },
    }),
    [editor],
  );

  return (
    <div ref={field}>
      <Box
        sx={{
          ...frameStyles(error !== undefined),
          "& .tiptap": { ...TEXT_STYLES, minHeight },
        }}
      >
        <Toolbar editor={editor} onFiles={props.upload && attach} />
        <SignContext value={sign}>
          <EditorContent editor={editor} />
        </SignContext>
        <TableToolbar editor={editor} />
      </Box>
      <FormHelperText id={helpId} error={!!error} aria-live="polite">
        {error ?? helperText}
      </FormHelperText>
      <Notices messages={notices} onClose={dismiss} />
    </div>
  );
}
