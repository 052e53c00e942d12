import type { Block } from "./rich-text";

/** For documents that the code writes. */
export const block = {
  heading: (text: string): Block => ({
    type: "header",
    data: { level: 2, text },
  }),
  paragraph: (text: string): Block => ({ type: "paragraph", data: { text } }),
  list: (style: "ordered" | "unordered", items: string[]): Block => ({
    type: "list",
    data: { style, items },
  }),
  code: (code: string): Block => ({ type: "code", data: { code } }),
};
