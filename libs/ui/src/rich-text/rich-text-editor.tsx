import FormLabel from "@mui/material/FormLabel";
import Skeleton from "@mui/material/Skeleton";
import { lazy, Suspense, useId } from "react";
import type { RichTextEditorProps } from "./editor/editor-props";

const EditorField = lazy(async () => ({
  default: (await import("./editor/editor-field")).EditorField,
}));

const LINE_HEIGHT = 22;
const PADDING = 24;
const TOOLBAR_HEIGHT = 43;

/**
 * A field of rich text. Its form cannot be sent until the files in it are
 * uploaded. The editor itself is fetched when the first one is shown.
 */
export function RichTextEditor(props: RichTextEditorProps) {
  const { label, hideLabel = false, minRows = 4 } = props;
  const labelId = useId();
  const minHeight = minRows * LINE_HEIGHT + PADDING;

  return (
    <div style={{ minWidth: 0 }}>
      <FormLabel
        id={labelId}
        component="div"
        hidden={hideLabel}
        sx={{ mb: 0.75 }}
      >
        {label}
      </FormLabel>
      <Suspense
        fallback={
          <Skeleton variant="rounded" height={minHeight + TOOLBAR_HEIGHT} />
        }
      >
        <EditorField {...props} labelId={labelId} minHeight={minHeight} />
      </Suspense>
    </div>
  );
}
