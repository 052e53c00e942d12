import type { PentestReport } from "@ronda/contract";
import { createRequire } from "node:module";
import pdfmake from "pdfmake";
import { serverZlib } from "./png/zlib-on-server";
import { printablePicture, type PrintablePicture } from "./printable-picture";
import { renderReport } from "./render-report";

const { resolve } = createRequire(import.meta.url);

/** The report that the browser makes. It keeps its thread busy for seconds. */
export async function reportPdf(
  report: PentestReport,
  files: Map<string, Uint8Array>,
  version?: { number: number },
): Promise<Uint8Array> {
  const roboto = (style: string) =>
    resolve(`pdfmake/fonts/Roboto/Roboto-${style}.ttf`);
  const fonts = {
    normal: roboto("Regular"),
    bold: roboto("Medium"),
    italics: roboto("Italic"),
    bolditalics: roboto("MediumItalic"),
    code: resolve("source-code-pro/TTF/SourceCodePro-Regular.ttf"),
  };
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((path) => Object.values(fonts).includes(path));

  const pictures = new Map<string, PrintablePicture | null>();
  for (const [url, bytes] of files)
    pictures.set(url, await printablePicture(bytes, serverZlib));
  return renderReport({ report, pictures, fonts, version });
}
