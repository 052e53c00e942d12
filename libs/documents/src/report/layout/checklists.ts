import type { ReportChecklist } from "@ronda/contract";
import {
  CHECKLIST_STATUS_LABELS,
  CHECKLIST_STATUSES,
  type ChecklistStatus,
} from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import { grid } from "./grid";
import { chapter, keptWithNext, section } from "./headings";
import { tiles } from "./panels";
import type { Sheet } from "./sheet";
import { COLORS, SEVERITY_COLORS, WIDTH } from "./theme";

const ID = "checklists";

type Item = ReportChecklist["items"][number];

const STATUS_COLORS: Record<ChecklistStatus, string> = {
  passed: SEVERITY_COLORS.low.fill,
  failed: SEVERITY_COLORS.critical.fill,
  to_do: COLORS.warning,
  not_applicable: COLORS.quiet,
};

export function checklists(sheet: Sheet): Content {
  const { type, checklists: lists, language } = sheet.report;
  if (type === "pva" || lists.length === 0) return [];
  const number = sheet.report.findings.length > 0 ? "3" : "2";

  return [
    chapter(sheet, { id: ID, number, title: sheet.t("checklist") }),
    lists.map(({ target, items }, at) => {
      const entry = {
        id: `${ID}-${at + 1}`,
        number: `${number}.${at + 1}`,
        title: target.name,
        parent: ID,
      };
      const counts = CHECKLIST_STATUSES.map((status) => ({
        label: CHECKLIST_STATUS_LABELS[status][language],
        value: `${items.filter((item) => item.status === status).length}`,
        color: STATUS_COLORS[status],
        fill: COLORS.panel,
      }));
      const groups = [...new Set(items.map(({ grouping }) => grouping))];
      return [
        section(sheet, entry, 180),
        tiles(sheet, counts, 14),
        groups.map((name) =>
          group(
            sheet,
            name,
            items.filter(({ grouping }) => grouping === name),
          ),
        ),
      ];
    }),
  ];
}

function group(sheet: Sheet, name: string, items: Item[]): Content {
  const { t, report } = sheet;
  const rows = items.map(({ default_id, name, objectives, status, note }) => {
    const aims = objectives
      .split(";")
      .map((aim) => aim.trim())
      .filter(Boolean);
    const words = [
      { text: name, bold: true },
      ...aims.map((aim) => ({
        text: `\n• ${aim}`,
        fontSize: 8,
        color: COLORS.quiet,
      })),
      { text: note && `\n${t("note")}: ${note}`, italics: true },
    ];
    const label = CHECKLIST_STATUS_LABELS[status][report.language];
    return [
      { words: default_id, fontSize: 8, color: COLORS.quiet },
      { words },
      { words: label, bold: true, color: STATUS_COLORS[status] },
    ];
  });
  const header = [t("reference"), t("test"), t("status")];
  return [
    keptWithNext(
      sheet.set(name, WIDTH, { fontSize: 10.5, bold: true }),
      14,
      110,
    ),
    grid(sheet, { widths: [104, 0, 56], header, rows, isQuiet: true }),
  ];
}
