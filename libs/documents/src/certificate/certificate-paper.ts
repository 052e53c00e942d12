import type { CertificateDocument } from "@ronda/contract";
import {
  CERTIFICATE_CAVEAT,
  CERTIFICATE_STATUS_LABELS,
  type Language,
} from "@ronda/domain";
import type { Content, ContentSection } from "pdfmake/interfaces";
import { dayOf } from "../pdf/dates";
import { COLORS } from "../pdf/frame";
import { textsIn, type Paper } from "../pdf/paper";
import { annexOf } from "./annex";
import {
  BAND_WIDTH,
  backdrop,
  SHEET,
  sideBand,
  STATUS_COLORS,
} from "./side-band";
import { CERTIFICATE_TEXTS } from "./texts";

const MARGIN = 52;
const LEFT = BAND_WIDTH + MARGIN;
const WIDTH = SHEET.width - LEFT - MARGIN;
/** Characters of targets that the face has room for. More go to the annex. */
const ROOM_FOR_TARGETS = 200;

export function certificatePaper(
  certificate: CertificateDocument,
  language: Language,
): Paper {
  const { number, status, targets } = certificate;
  const t = textsIn(language, CERTIFICATE_TEXTS);
  const listed = targets.join("  ·  ");
  const hasAnnex = printedLength(listed) > ROOM_FOR_TARGETS;
  const scope = hasAnnex ? `${targets.length}, ${t("inAnnex")}` : listed;
  const page = pageFor(certificate, language);

  const face: ContentSection = {
    ...page,
    pageMargins: [LEFT, 56, MARGIN, 70],
    background: backdrop(status),
    footer: {
      text: CERTIFICATE_CAVEAT[language],
      margin: [LEFT, 12, MARGIN, 0],
      fontSize: 8,
      color: COLORS.quiet,
    },
    section: [
      ...sideBand(certificate, language),
      ...attestation(certificate, language),
      ...particulars(certificate, scope, language),
    ],
  };
  const annex = { ...page, section: annexOf(targets, t("annex")) };

  return {
    fileName: `${number}.pdf`,
    language,
    title: `${t("certificate")} ${number}`,
    content: hasAnnex ? [face, annex] : [face],
  };
}

function pageFor({ status }: CertificateDocument, language: Language) {
  const watermark = {
    text: CERTIFICATE_STATUS_LABELS[status][language].toUpperCase(),
    color: STATUS_COLORS[status],
    opacity: 0.16,
    bold: true,
    fontSize: 56,
    angle: -30,
  };
  return {
    pageOrientation: "landscape" as const,
    watermark: status === "valid" ? null : watermark,
  };
}

function attestation(
  { kind, status, holder, program, name }: CertificateDocument,
  language: Language,
): Content[] {
  const t = textsIn(language, CERTIFICATE_TEXTS);
  const color = STATUS_COLORS[status];
  const quiet = { fontSize: 11, color: COLORS.quiet };
  return [
    { text: t(kind), fontSize: 25, bold: true, color },
    name === program.name ? [] : { ...fitted(name, 12), color: COLORS.quiet },
    { text: t("attests"), ...quiet, marginTop: 34 },
    { ...fitted(holder, 30), bold: true, marginTop: 4 },
    { text: t(`${kind}Done`), ...quiet, marginTop: 4 },
    { ...fitted(program.name, 17), bold: true, marginTop: 4 },
  ];
}

function particulars(
  certificate: CertificateDocument,
  scope: string,
  language: Language,
): Content[] {
  const { tested_from, tested_to, methodology } = certificate;
  const t = textsIn(language, CERTIFICATE_TEXTS);
  const days = [tested_from, tested_to].map((time) => dayOf(time, language));
  const line = { x1: 0, y1: 0, x2: WIDTH, y2: 0, lineWidth: 0.75 };

  return [
    {
      canvas: [{ type: "line", ...line, lineColor: COLORS.rule }],
      margin: [0, 22, 0, 6],
    },
    {
      columns: [
        fact(t("period"), [...new Set(days)].join(" – ")),
        fact(t("reference"), certificate.reference),
      ],
    },
    methodology ? fact(t("methodology"), methodology) : [],
    fact(t("targets"), scope),
    fact(t("issuer"), certificate.issuer),
  ];
}

function fact(label: string, value: string): Content {
  return [
    { text: label, fontSize: 8.5, color: COLORS.quiet, marginTop: 13 },
    { ...fitted(value, 11.5), bold: true },
  ];
}

/** Smaller as it grows, so that it keeps to about two lines. */
function fitted(text: string, largest: number) {
  const fits = (3.4 * WIDTH) / printedLength(text);
  return { text, fontSize: Math.max(8, Math.min(largest, fits)) };
}

/** At worst: what is not Latin may be printed as its code point. */
function printedLength(text: string): number {
  return text.replace(/[^ -ɏ]/gu, "[U+0000]").length;
}
