import { Node } from "@tiptap/core";

/**
 * Code too large to edit without lag, held whole. The clipboard's HTML carries
 * it as JSON, whose escapes keep NUL and CR.
 */
export const SealedCode = Node.create({
  name: "sealedCode",
  group: "block",
  atom: true,

  addAttributes: () => ({
    code: {
      default: "",
      parseHTML: (element) => unescaped(element.dataset.sealed ?? ""),
      renderHTML: ({ code }) => ({ "data-sealed": JSON.stringify(code) }),
    },
    language: {
      default: null,
      parseHTML: (element) => element.dataset.language,
      renderHTML: ({ language }) => ({ "data-language": language }),
    },
  }),
  parseHTML: () => [{ tag: "div[data-sealed]" }],
  renderHTML: ({ HTMLAttributes }) => ["div", HTMLAttributes],
  renderText: ({ node }) => node.attrs.code,
});

function unescaped(json: string): string {
  try {
    return String(JSON.parse(json));
  } catch {
    return json;
  }
}
