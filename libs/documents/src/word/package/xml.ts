import { codePointOf, visibleText } from "@ronda/domain";
import { SaxesParser } from "saxes";

export const OFFICE = "http://schemas.openxmlformats.org";
export const RELATIONSHIPS = `${OFFICE}/officeDocument/2006/relationships`;
export const WORD = `${OFFICE}/wordprocessingml/2006/main`;

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

// Few fonts have the signs for control characters that the screen shows.
const UNPRINTABLE = /(?![\t\n])[\p{Control}\p{Noncharacter_Code_Point}]/gu;

/** Every character that XML cannot hold, or a reader would not see, as its code point. */
export function legible(text: string): string {
  return visibleText(
    text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, codePointOf),
  );
}

/** For an element's text or an attribute's value. */
export function escaped(text: string): string {
  return legible(text).replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);
}

export function xmlFile(root: string, attributes: string, content = "") {
  return `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<${root} ${attributes}>${content}</${root}>`;
}

export function wordFile(root: string, content = ""): string {
  const spaces = `xmlns:w="${WORD}" xmlns:r="${RELATIONSHIPS}"`;
  return xmlFile(`w:${root}`, spaces, content);
}

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  /** Its own, up to its first child. */
  text: string;
}

/** In document order. Throws unless the XML is well-formed. */
export function elementsOf(xml: string): XmlElement[] {
  const elements: XmlElement[] = [];
  const parser = new SaxesParser();
  let open: XmlElement | undefined;
  parser.on("opentag", ({ name, attributes }) =>
    elements.push((open = { name, attributes, text: "" })),
  );
  parser.on("text", (text) => open && (open.text += text));
  parser.on("closetag", () => (open = undefined));
  parser.write(xml).close();
  return elements;
}

/** Adds to the root's children: before the first match of `before`, or else last. */
export function withChildren(xml: string, added: string, before?: RegExp) {
  const whole = xml.replace(/<([\w:]+)([^<>]*)\/>\s*$/, "<$1$2></$1>");
  const at = before?.exec(whole)?.index ?? whole.lastIndexOf("</");
  return whole.slice(0, at) + added + whole.slice(at);
}
