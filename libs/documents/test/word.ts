import { strFromU8, unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { packageOf } from "../src/word/default/default-template";
import { wordFile } from "../src/word/package/xml";

/** A paragraph with a run for each piece. */
export const p = (...pieces) =>
  `<w:p>${pieces.map((piece) => `<w:r><w:t xml:space="preserve">${piece}</w:t></w:r>`).join("")}</w:p>`;

export const row = (...cells) =>
  `<w:tbl><w:tblPr/><w:tblGrid/><w:tr>${cells.map((cell) => `<w:tc><w:tcPr><w:tcW w:w="3000" w:type="dxa"/></w:tcPr>${cell}</w:tc>`).join("")}</w:tr></w:tbl>`;

/** With no styles, numbering or settings, unless `parts` gives them by kind. */
export function templateOf(body, parts = {}, change?) {
  const word = packageOf(body);
  word.write("docProps/core.xml", "<coreProperties/>");
  for (const [kind, content] of Object.entries(parts)) {
    const root = { header: "hdr", footer: "ftr" }[kind] ?? kind;
    word.add(kind, wordFile(root, content));
  }
  change?.(word);
  return word.zip();
}

function treeOf(xml) {
  const open = [{ children: [] }];
  const parser = new SaxesParser({ xmlns: true });
  parser.on("opentag", ({ name, attributes }) => {
    const values = Object.values(attributes).map((one) => [
      one.name,
      one.value,
    ]);
    const node = { ...Object.fromEntries(values), text: "", children: [] };
    open.at(-1).children.push({ ...node, tag: name });
    open.push(open.at(-1).children.at(-1));
  });
  parser.on("text", (text) => (open.at(-1).text += text));
  parser.on("closetag", () => open.pop());
  parser.write(xml).close();
  return open[0].children[0];
}

export const all = (node, tag) =>
  (node?.children ?? []).flatMap((child) => [
    ...(child.tag === tag ? [child] : []),
    ...all(child, tag),
  ]);

export const valueIn = (node, tag) => all(node, tag)[0]?.["w:val"];

export function textOf({ tag, text, children }) {
  if (tag === "w:pPr") return "";
  const own = { "w:t": text, "w:br": "\n", "w:tab": "\t" }[tag];
  return own ?? children.map(textOf).join("");
}

/** A file as a reader finds it. Fails the test for what Word would call damage. */
export function readWord(bytes) {
  const files = unzipSync(bytes);
  const parts = Object.fromEntries(
    Object.keys(files)
      .filter((path) => /\.(xml|rels)$/.test(path))
      .map((path) => [path, treeOf(strFromU8(files[path]))]),
  );
  const body = parts["word/document.xml"];
  const relations = parts["word/_rels/document.xml.rels"].children;
  const styles = all(parts["word/styles.xml"], "w:style");
  const valuesOf = (nodes, key) =>
    nodes.map((node) => node[key]).filter(Boolean);
  const used = (key, ...tags) =>
    valuesOf(
      tags.flatMap((tag) => all(body, tag)),
      key,
    );
  const expectWithin = (some, known) =>
    expect(some.filter((one) => !known.includes(one))).toEqual([]);

  const declared = valuesOf(parts["[Content_Types].xml"].children, "PartName");
  const targets = relations
    .filter(({ TargetMode }) => !TargetMode)
    .map(({ Target }) => `/word/${Target}`);
  expectWithin(targets, declared);
  expectWithin(
    declared,
    Object.keys(files).map((path) => `/${path}`),
  );

  const relationIds = valuesOf(relations, "Id");
  const styleIds = valuesOf(styles, "w:styleId");
  const listIds = valuesOf(
    all(parts["word/numbering.xml"], "w:num"),
    "w:numId",
  );
  expectWithin(
    [...used("r:embed", "a:blip"), ...used("r:id", "w:hyperlink")],
    relationIds,
  );
  expectWithin(used("w:val", "w:pStyle", "w:rStyle", "w:tblStyle"), styleIds);
  expectWithin(used("w:val", "w:numId"), listIds);
  expectWithin(
    used("w:anchor", "w:hyperlink"),
    used("w:name", "w:bookmarkStart"),
  );
  for (const ids of [
    declared,
    relationIds,
    styleIds,
    listIds,
    used("id", "wp:docPr"),
    used("w:id", "w:bookmarkStart"),
  ])
    expect(ids).toEqual([...new Set(ids)]);
  expectWithin(
    all(body, "w:tc").map(({ children }) => children.at(-1).tag),
    ["w:p"],
  );
  expect(
    all(body, "w:tbl").filter((table) => !all(table, "w:tc").length),
  ).toEqual([]);

  const paragraphs = all(body, "w:p");
  const lines = paragraphs.map(textOf);
  return {
    files,
    parts,
    body,
    relations,
    lines,
    text: lines.join("\n"),
    paragraph: (text) => paragraphs.findLast((one) => textOf(one) === text),
    styled: (id) =>
      paragraphs.filter((one) => valueIn(one, "w:pStyle") === id).map(textOf),
    rows: all(body, "w:tr").map((one) => all(one, "w:tc").map(textOf)),
  };
}
