import { SaxesParser } from "saxes";
import { malformed, truncated, unknownFormat, wrongType } from "./failures";
import type { Found, XmlFormat } from "./format";
import { burp } from "./formats/burp";
import { nessus } from "./formats/nessus";
import { nmap } from "./formats/nmap";
import { openVas } from "./formats/openvas";
import { zapXml } from "./formats/zap";
import { hideStrayAmpersands, withAmpersands } from "./stray-ampersands";
import type { XmlElement } from "./xml-element";

const FORMATS = [burp, nessus, nmap, openVas, zapXml];
const MAX_DEPTH = 100;

/** Faults that leave the structure whole. A reference that is at fault stays as written. */
const HARMLESS = new Set([
  "disallowed character.",
  "malformed character entity.",
  "malformed comment.",
  'the string "]]>" is disallowed in char data.',
  "text data outside of root node.",
  "an XML declaration must be at the start of the document.",
]);

/** Saxes skips a DOCTYPE, so it knows no entity but XML's own five. */
class Parser extends SaxesParser {
  isEnding = false;

  override fail(message: string) {
    if (HARMLESS.has(message)) return this;
    throw this.isEnding ? truncated(this.line) : malformed("XML", this.line);
  }
}

export async function* readXml(
  text: AsyncIterable<string>,
  target: string | null,
): AsyncGenerator<Found> {
  const parser = new Parser();
  const open: { element: XmlElement; isContainer: boolean }[] = [];
  const ended: XmlElement[] = [];
  let format: XmlFormat | undefined;
  let read: ReturnType<XmlFormat["start"]> | undefined;

  parser.on("opentag", ({ name, attributes }) => {
    format ??= formatOf(name);
    read ??= format.start(target);
    for (const [key, value] of Object.entries(attributes))
      attributes[key] = withAmpersands(value);
    const outer = open.at(-1);
    const parent = outer?.element;
    const element = { name, attributes, text: "", children: [], parent };
    const isContainer =
      !outer || (outer.isContainer && format.containers.includes(name));
    if (outer && !outer.isContainer) parent?.children.push(element);
    if (open.push({ element, isContainer }) > MAX_DEPTH)
      parser.fail("too deep.");
  });
  parser.on("closetag", () => {
    const closed = open.pop();
    if (closed && open.at(-1)?.isContainer !== false)
      ended.push(closed.element);
  });
  const addText = (more: string) => {
    const inner = open.at(-1);
    if (inner && !inner.isContainer && !inner.element.children.length)
      inner.element.text += withAmpersands(more);
  };
  parser.on("text", addText);
  parser.on("cdata", addText);

  for await (const chunk of hideStrayAmpersands(text)) {
    parser.write(chunk);
    for (const element of ended.splice(0)) yield* read?.(element) ?? [];
  }
  parser.isEnding = true;
  parser.close();
  if (format) yield { type: "format", format: format.format };
}

function formatOf(root: string) {
  const format = FORMATS.find(({ roots }) => roots.includes(root));
  if (format) return format;
  throw /^html$/i.test(root) ? wrongType("HTML") : unknownFormat("XML");
}
