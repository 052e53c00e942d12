import { createRequire } from "node:module";
import pdfmake from "pdfmake";
import { getDocumentProxy } from "unpdf";
import { renderPdf } from "../src/pdf/render-pdf";

const { resolve } = createRequire(import.meta.url);
const FONTS = {
  normal: resolve("pdfmake/fonts/Roboto/Roboto-Regular.ttf"),
  bold: resolve("pdfmake/fonts/Roboto/Roboto-Medium.ttf"),
};

// PDF.js needs it to list a page's images, and Node 20 lacks it.
ArrayBuffer.prototype.transferToFixedLength ??= function (length) {
  return this.slice(0, length);
};

/** A rendered paper as a PDF reader finds it. */
export async function readBack(paper) {
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => Object.values(FONTS).includes(path));
  return readPdf(await renderPdf(structuredClone(paper), FONTS));
}

export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    pages.push((await (await pdf.getPage(number)).getTextContent()).items);
  }
  const pieces = pages.flat().filter(({ str }) => str.trim());

  return {
    pdf,
    /** Each page's stretches of text, with their places. */
    pieces: pages,
    pages: pages.map(textOf),
    text: pages.map(textOf).join(" "),
    /** How far to the right any text reaches, in points. */
    reach: Math.max(...pieces.map((one) => one.transform[4] + one.width)),
  };
}

function textOf(pieces) {
  return pieces
    .map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str))
    .join("")
    .replace(/\s+/g, " ");
}
