import type { CertificateDocument } from "@ronda/contract";
import type { CertificateStatus, Language } from "@ronda/domain";
import type { Content } from "pdfmake/interfaces";
import { dayOf } from "../pdf/dates";
import { COLORS } from "../pdf/frame";
import { textsIn } from "../pdf/paper";
import { CERTIFICATE_TEXTS } from "./texts";

/** A4 on its side, in points. */
export const SHEET = { width: 841.89, height: 595.28 };
export const BAND_WIDTH = 226;

const INSET = 34;
const INNER = BAND_WIDTH - 2 * INSET;
const PALE = "#dcecec";

export const STATUS_COLORS: Record<CertificateStatus, string> = {
  valid: "#0f5f5f",
  expired: COLORS.quiet,
  revoked: "#8f1d17",
};

/** The coloured band, and rings that spread from its upper corner. */
export function backdrop(status: CertificateStatus): Content {
  const rings = [84, 116, 148, 180].map((radius) => ({
    type: "ellipse" as const,
    x: 0,
    y: 0,
    r1: radius,
    r2: radius,
    lineColor: "white",
    lineWidth: 0.75,
    strokeOpacity: 0.14,
  }));
  const band = { x: 0, y: 0, w: BAND_WIDTH, h: SHEET.height - 0.01 };
  return {
    canvas: [{ type: "rect", ...band, color: STATUS_COLORS[status] }, ...rings],
  };
}

/** What is printed on the band. None of it is a user's text, so it always fits. */
export function sideBand(
  certificate: CertificateDocument,
  language: Language,
): Content[] {
  const { status, revoked_at, valid_until, verification_url } = certificate;
  const t = textsIn(language, CERTIFICATE_TEXTS);
  const end = t(status === "valid" ? "validUntil" : status);

  return [
    placedAt(56, [
      entry(t("number"), certificate.number),
      entry(t("issued"), dayOf(certificate.issued_at, language)),
      entry(end, dayOf(revoked_at ?? valid_until, language)),
    ]),
    placedAt(340, [
      // A reader needs a quiet zone of four modules around the code.
      { qr: verification_url, eccLevel: "M", fit: 135, padding: 4 },
      { text: t("verify"), fontSize: 8, bold: true, marginTop: 8 },
      {
        text: verification_url,
        link: verification_url,
        fontSize: 6.5,
        color: PALE,
        marginTop: 2,
      },
    ]),
  ];
}

function placedAt(y: number, stack: Content[]): Content {
  return {
    absolutePosition: { x: INSET, y },
    color: "white",
    columns: [{ width: INNER, stack }],
  };
}

function entry(label: string, value: string): Content {
  return [
    { text: label, fontSize: 8.5, color: PALE },
    { text: value, fontSize: 13, bold: true, marginBottom: 14 },
  ];
}
