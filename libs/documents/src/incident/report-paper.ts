import type { IncidentReport } from "@ronda/contract";
import type { Language } from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import { fact, masthead, sideBySide } from "../pdf/blocks";
import { CELL_PADDING, COLORS, PAGE_WIDTH } from "../pdf/frame";
import { textsIn, type Paper } from "../pdf/paper";
import { isShort, prose } from "./flow";
import type {
  LabelledValue,
  OutlineCell,
  OutlineSection,
  OutlineTable,
} from "./outline";
import { incidentOutline } from "./report-outline";
import { TEXTS } from "./texts";

const QUIET = { fontSize: 8, color: COLORS.quiet };
const FACTS_A_ROW = 3;

export function incidentReportPaper(
  report: IncidentReport,
  language: Language,
): Paper {
  const { reference, title, is_restricted } = report.incident;
  const t = textsIn(language, TEXTS);
  const outline = incidentOutline(report, language, "Asia/Jakarta");
  const secrecy = t(is_restricted ? "restricted" : "confidential");

  return {
    fileName: `${t("file")}-${reference}.pdf`,
    language,
    title: `${t("title")} ${reference} · ${secrecy} · WIB (UTC+7)`,
    content: [
      masthead(t("title"), reference, {
        text: secrecy,
        color: is_restricted ? COLORS.error : COLORS.quiet,
      }),
      { text: title, fontSize: 15, bold: true, marginTop: 14 },
      ...outline.warnings.map((text) => ({
        text,
        bold: true,
        color: COLORS.warning,
        marginTop: 4,
      })),
      factGrid(outline.facts),
      ...outline.sections.map(section),
    ],
  };
}

function factGrid(facts: LabelledValue[]): Content {
  const rows = Math.ceil(facts.length / FACTS_A_ROW);
  return Array.from({ length: rows }, (_, row) =>
    sideBySide(
      ...Array.from({ length: FACTS_A_ROW }, (_, column) => {
        const one = facts[row * FACTS_A_ROW + column];
        return one ? fact(one.label, one.value) : "";
      }),
    ),
  );
}

function section(part: OutlineSection): Content {
  const { title, note, text = "", facts = [], table } = part;
  const head: Content[] = [
    { text: title, fontSize: 13, bold: true, margin: [0, 20, 0, 3] },
    note ? { text: note, ...QUIET, marginBottom: 3 } : [],
  ];
  const lines = facts.map(({ label, value }) => ({
    text: [{ text: `${label}: `, color: COLORS.quiet }, value],
    marginBottom: 2,
  }));
  if (table && lines.length === 0) return grid(table, head);

  const values = facts.map(({ value }) => value).join("\n");
  return [
    {
      stack: [head, text ? prose(text) : [], lines],
      unbreakable: isShort(text + values),
    },
    table ? grid(table) : [],
  ];
}

/** Its `head` stays with its first row, and is repeated on each page. */
function grid({ columns, rows }: OutlineTable, head: Content[] = []): Content {
  const fits = (row: OutlineCell[]) =>
    row.every(({ text, details = [] }) =>
      isShort([text, ...details].join("\n")),
    );
  const headers = [
    [
      { stack: head, colSpan: columns.length, marginLeft: -CELL_PADDING },
      ...columns.slice(1).map(() => ""),
    ],
    columns.map(({ header }) => ({ text: header, ...QUIET })),
  ];

  return {
    layout: "dense",
    fontSize: 8.5,
    table: {
      widths: columns.map(({ share }) => share * PAGE_WIDTH - 2 * CELL_PADDING),
      headerRows: headers.length,
      keepWithHeaderRows: rows.slice(0, 1).filter(fits).length,
      dontBreakRows: rows.every(fits),
      body: [...headers, ...rows.map((row) => row.map(cell))],
    },
  };
}

function cell({ text, details = [] }: OutlineCell): Content {
  return { stack: [prose(text), ...details.map((one) => prose(one, QUIET))] };
}
