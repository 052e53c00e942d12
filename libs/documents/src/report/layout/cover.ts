import type { Content, ContentSection } from "pdfmake/interfaces";
import { coverTitleOf, isoDayOf } from "../wording";
import type { Sheet } from "./sheet";
import { COLORS, LETTER, WIDTH } from "./theme";

/** A night watch's rounds, spreading from the top right corner. */
const backdrop = (): Content => ({
  canvas: [
    {
      type: "rect",
      x: 0,
      y: 0,
      w: LETTER.width + 1,
      h: LETTER.height + 1,
      color: COLORS.night,
    },
    ...[40, 90, 140, 190, 240, 290].map((radius, at) => ({
      type: "ellipse" as const,
      x: LETTER.width - 60,
      y: 70,
      r1: radius,
      r2: radius,
      lineColor: COLORS.accent,
      lineWidth: 0.8,
      strokeOpacity: 0.6 - at * 0.1,
    })),
  ],
  absolutePosition: { x: 0, y: 0 },
});

export function referenceOf({ report, version, t }: Sheet): string {
  const edition = version ? ` · ${t("version")} ${version.number}` : "";
  return report.reference + edition;
}

export function cover(sheet: Sheet): ContentSection {
  const { report, t, set } = sheet;
  const width = WIDTH / 2;
  const fact = (label: string, value: string) => ({
    width,
    stack: [
      set(label, width, { fontSize: 8.5, color: COLORS.mist }),
      set(value, width - 16, {
        fontSize: 11.5,
        bold: true,
        color: COLORS.white,
      }),
    ],
  });
  const rule = { x1: 0, y1: 0, x2: WIDTH, y2: 0, lineWidth: 0.5 };

  const section: Content = [
    set(t("confidential"), WIDTH, {
      bold: true,
      color: COLORS.accent,
      characterSpacing: 2,
    }),
    {
      ...set(coverTitleOf(report), WIDTH, {
        fontSize: 40,
        fontFeatures: ["kern"],
        bold: true,
        color: COLORS.white,
        lineHeight: 1,
      }),
      marginTop: 250,
    },
    {
      ...set(report.name, WIDTH, {
        fontSize: 18,
        fontFeatures: ["kern"],
        color: COLORS.accent,
      }),
      marginTop: 12,
    },
    {
      canvas: [{ type: "line", ...rule, lineColor: COLORS.quiet }],
      margin: [0, 110, 0, 18],
    },
    {
      columns: [
        fact(t("preparedFor"), report.company_name),
        report.issuer ? fact(t("preparedBy"), report.issuer) : [],
      ],
    },
    {
      columns: [
        fact(t("reference"), referenceOf(sheet)),
        fact(t("date"), isoDayOf(report.generated_at)),
      ],
      marginTop: 14,
    },
  ];
  return { section, background: backdrop, header: null, footer: null };
}
