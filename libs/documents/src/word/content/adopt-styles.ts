import { STYLES, styleXml } from "../markup/styles";
import type { WordPackage } from "../package/word-package";
import { elementsOf, escaped, withChildren } from "../package/xml";

const MENTION = /(<w:(?:pStyle|rStyle|tblStyle|basedOn|next) w:val=")(\w+)/g;

/** Finds each of our styles in a template by its name, and adds the missing. */
export function adoptStyles(word: WordPackage) {
  const ids = new Map<string, string>();
  const idOf = (ours: string) => ids.get(ours) ?? ours;
  /** Our markup, with the ids that its styles have in this template. */
  const restyled = (xml: string) =>
    xml.replace(MENTION, (_, start: string, id: string) => start + idOf(id));

  word.edit("styles", (xml) => {
    const theirs = idsByName(xml);
    const taken = new Set([...theirs.values()].map((id) => id.toLowerCase()));
    let added = "";
    for (const [ours, style] of Object.entries(STYLES)) {
      const found = theirs.get(style.name.toLowerCase());
      const id =
        found ?? (taken.has(ours.toLowerCase()) ? `Report${ours}` : ours);
      ids.set(ours, id);
      if (!found) added += styleXml(id, style);
    }
    return withChildren(xml, restyled(added));
  });
  return { idOf, restyled };
}

export type Styles = ReturnType<typeof adoptStyles>;

function idsByName(xml: string) {
  const ids = new Map<string, string>();
  let id = "";
  for (const { name, attributes } of elementsOf(xml)) {
    if (name === "w:style") id = escaped(attributes["w:styleId"] ?? "");
    if (name === "w:name")
      ids.set(attributes["w:val"]?.toLowerCase() ?? "", id);
  }
  return ids;
}
