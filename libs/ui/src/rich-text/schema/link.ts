import { isLinkable } from "@ronda/domain";
import { InputRule, Mark } from "@tiptap/core";
import { LINK } from "../markdown/syntax";

export const Link = Mark.create({
  name: "link",
  priority: 1000,
  inclusive: false,
  keepOnSplit: false,

  addAttributes: () => ({
    href: { default: "", parseHTML: (element) => element.getAttribute("href") },
  }),
  parseHTML: () => [
    {
      tag: "a[href]",
      getAttrs: (element) =>
        isLinkable(element.getAttribute("href") ?? "") && null,
    },
  ],
  renderHTML: ({ mark: { attrs } }) => [
    "a",
    {
      href: attrs.href,
      title: attrs.href,
      rel: "noopener noreferrer nofollow",
    },
    0,
  ],

  addInputRules() {
    return [
      new InputRule({
        find: new RegExp(`(?<!!)${LINK.source}$`),
        handler: ({ state: { tr }, range, match: [, label = "", href] }) => {
          tr.insertText(label, range.from, range.to).addMark(
            range.from,
            range.from + label.length,
            this.type.create({ href }),
          );
        },
      }),
    ];
  },
});
