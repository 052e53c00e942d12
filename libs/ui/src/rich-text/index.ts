export type { RichTextEditorProps } from "./editor/editor-props";
export { PROSE_STYLES } from "./prose-styles";
export * from "./rich-text-editor";
export * from "./view/code-view";
export * from "./view/rich-text-view";
