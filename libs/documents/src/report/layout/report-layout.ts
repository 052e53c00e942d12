import { visibleText } from "@ronda/domain";
import type { Content, Style, TDocumentDefinitions } from "pdfmake/interfaces";
import { pageOf } from "../../pdf/frame";
import { coverTitleOf } from "../wording";
import { checklists } from "./checklists";
import { cover, referenceOf } from "./cover";
import { entryOf, FINDINGS_ID } from "./finding-index";
import { findingPage } from "./finding-page";
import { contents, disclaimer, documentControl } from "./front-matter";
import { chapter } from "./headings";
import type { Sheet } from "./sheet";
import { executiveSummary } from "./summary";
import { BODY_SIZE, COLORS, MARGIN, WIDTH } from "./theme";

export function reportLayout(sheet: Sheet): TDocumentDefinitions {
  const { report, t } = sheet;
  const title = visibleText(`${coverTitleOf(report)} · ${report.name}`);

  return {
    info: {
      title,
      author: report.issuer ?? "",
      creator: "Ronda",
      creationDate: new Date(report.generated_at),
    },
    version: "1.7",
    language: report.language,
    pageSize: "LETTER",
    pageMargins: [MARGIN.side, MARGIN.top, MARGIN.side, MARGIN.bottom],
    defaultStyle: {
      font: "Text",
      fontSize: BODY_SIZE,
      lineHeight: 1.25,
      color: COLORS.ink,
      noWrap: true,
      preserveLeadingSpaces: true,
    },
    content: sheet.isExcerpt ? excerpt(sheet) : whole(sheet),
    header: runningLine(
      sheet,
      `${report.company_name} · ${report.name}`,
      34,
      () => t("confidential"),
    ),
    footer: runningLine(
      sheet,
      referenceOf(sheet),
      26,
      (page, pages) => pageOf(page, pages)[report.language],
    ),
  };
}

function whole(sheet: Sheet): Content {
  const body: Content[] = [
    disclaimer(sheet),
    documentControl(sheet),
    executiveSummary(sheet),
    findings(sheet),
    checklists(sheet),
  ];
  return [cover(sheet), { section: [contents(sheet), ...body] }];
}

function findings(sheet: Sheet): Content {
  const entry = { id: FINDINGS_ID, number: "2", title: sheet.t("findings") };
  return sheet.report.findings.map((finding, at) => [
    at === 0 ? chapter(sheet, entry) : [],
    {
      ...findingPage(sheet, finding, entryOf(finding, at)),
      pageBreak: at === 0 ? undefined : "before",
    },
  ]);
}

function excerpt(sheet: Sheet): Content {
  return sheet.report.findings.map((finding) =>
    findingPage(sheet, finding, {
      id: finding._id,
      number: "",
      title: finding.title,
    }),
  );
}

/** A page's header or footer. Of a long text on the left, it has the first line. */
function runningLine(
  sheet: Sheet,
  left: string,
  top: number,
  right: (page: number, pages: number) => string,
) {
  const style: Style = { fontSize: 7.5, color: COLORS.quiet };
  const width = WIDTH * 0.75;
  const [line = { text: "" }] = sheet.set(left, width, style).stack;
  return (page: number, pages: number): Content => ({
    columns: [
      { ...structuredClone(line), width },
      { ...style, text: right(page, pages), alignment: "right" },
    ],
    margin: [MARGIN.side, top, MARGIN.side, 0],
  });
}
