import type { Language } from "@ronda/domain";
import { REPORT_TEXTS } from "../../report/texts";
import { around, field, paragraph, run, tag } from "../markup/paragraphs";
import {
  CONTENT_TYPES,
  contentTypeOf,
  ROOT,
  WordPackage,
} from "../package/word-package";
import { OFFICE, wordFile, xmlFile } from "../package/xml";
import { TEXT_WIDTH, type Say } from "./blocks";
import { defaultStyles } from "./default-styles";
import { checklists, findings } from "./details";
import { certificate, cover, frontMatter } from "./front-matter";
import { summary } from "./summary";

const PACKAGE = `${OFFICE}/package/2006`;
const PACKAGE_TYPE = "application/vnd.openxmlformats-package";
const MAIN = "word/document.xml";
const PROPERTIES = "docProps/core.xml";

/** Letter. The cover has neither header nor footer. */
const PAGES = around("sectPr", [
  '<w:headerReference w:type="default" r:id="header"/>',
  '<w:footerReference w:type="default" r:id="footer"/>',
  tag("pgSz", { w: 12240, h: 15840 }),
  tag("pgMar", {
    top: 1360,
    right: 1260,
    bottom: 1260,
    left: 1260,
    header: 680,
    footer: 620,
    gutter: 0,
  }),
  tag("titlePg"),
]);

/** Without it, Word opens the file in the manner of Word 2007. */
const SETTINGS = around("compat", [
  tag("compatSetting", {
    name: "compatibilityMode",
    uri: "http://schemas.microsoft.com/office/word",
    val: 15,
  }),
]);

export const defaultTemplate = (language: Language) =>
  defaultPackage(language).zip();

export function defaultPackage(language: Language): WordPackage {
  const say: Say = (text) =>
    (typeof text === "string" ? REPORT_TEXTS[text] : text)[language];
  const chapters = [
    cover,
    frontMatter,
    summary,
    findings,
    checklists,
    certificate,
  ];
  const word = packageOf(
    chapters.map((chapter) => chapter(say)).join("") + PAGES,
  );

  const page = [
    run(`{reference}\t${say("page")} `),
    field("PAGE", "1"),
    run(say({ en: " of ", id: " dari " })),
    field("NUMPAGES", "1"),
  ];
  const rightTab = { at: TEXT_WIDTH, leader: "none" } as const;
  const top = run(`{company}\t${say("confidential")}`);
  word.add(
    "header",
    wordFile("hdr", paragraph(top, { style: "Header", rightTab })),
  );
  word.add(
    "footer",
    wordFile("ftr", paragraph(page.join(""), { style: "Footer", rightTab })),
  );
  word.add("styles", defaultStyles(language));
  word.add("settings", wordFile("settings", SETTINGS));
  return word;
}

/** The least that Word opens, around this body. */
export function packageOf(body: string): WordPackage {
  const word = new WordPackage(new Map());
  const types = `<Default Extension="rels" ContentType="${PACKAGE_TYPE}.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>`;
  word.write(
    CONTENT_TYPES,
    xmlFile("Types", `xmlns="${PACKAGE}/content-types"`, types),
  );
  word.relate(ROOT, [
    { id: "document", type: "officeDocument", target: MAIN },
    {
      id: "properties",
      type: `${PACKAGE}/relationships/metadata/core-properties`,
      target: PROPERTIES,
    },
  ]);
  word.declare([
    [MAIN, contentTypeOf("document.main")],
    [PROPERTIES, `${PACKAGE_TYPE}.core-properties+xml`],
  ]);
  word.write(MAIN, wordFile("document", `<w:body>${body}</w:body>`));
  word.write(
    PROPERTIES,
    xmlFile(
      "cp:coreProperties",
      `xmlns:cp="${PACKAGE}/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"`,
      "<dc:title>{title}: {name}</dc:title><dc:creator>{issuer}</dc:creator>",
    ),
  );
  return word;
}
