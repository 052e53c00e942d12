import { Parser } from "htmlparser2";
import type { Reply } from "./prober";

const IN_HEAD =
  /^(html|head|title|meta|link|base|script|style|noscript|template)$/;
/** Deep nesting is slow to parse. */
const MAX_TAGS = 2000;

/** A browser sniffs what states no type. */
export const isHtml = ({ headers }: Reply) =>
  /^$|html/i.test(headers["content-type"] ?? "");

/** What comes before the body, which is the only place where a policy counts. */
export function headOf({ text }: Reply) {
  const head = { title: "", metas: [] as Record<string, string>[] };
  const open: string[] = [];
  let tags = 0;
  const parser = new Parser({
    onopentag(name, attributes) {
      const isInert = open.includes("noscript") || open.includes("template");
      open.push(name);
      if (++tags > MAX_TAGS || !(isInert || IN_HEAD.test(name))) parser.pause();
      else if (name === "meta" && !isInert) head.metas.push(attributes);
    },
    onclosetag: () => void open.pop(),
    ontext(text) {
      if (open.at(-1) === "title") head.title += text;
    },
  });
  parser.end(text);
  return { ...head, title: head.title.trim() };
}

/** The contents of the `meta` tags whose `attribute` is `name`. */
export const metaOf = (
  reply: Reply,
  attribute: "name" | "http-equiv",
  name: string,
) =>
  headOf(reply)
    .metas.filter((meta) => meta[attribute]?.toLowerCase() === name)
    .map(({ content = "" }) => content);
