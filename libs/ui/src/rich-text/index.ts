export type { RichTextEditorProps } from "./editor/editor-props";
export * from "./rich-text-editor";
export * from "./view/rich-text-view";
