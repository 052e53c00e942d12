import { reportPdf } from "../src/report/pdf-on-server";
import { readPdf } from "./pdf";
import { findingOf, reportOf, rich } from "./reports";

export async function printed({ report, pictures = new Map() }, version?) {
  const file = await readPdf(await reportPdf(report, pictures, version));
  const isInBody = ({ transform: [, , , , , y] }) => y > 60 && y < 728;
  return {
    ...file,
    /** Without white space, headers or footers, for text that was wrapped. */
    body: squeezed(
      file.pieces
        .flat()
        .filter(isInBody)
        .map(({ str }) => str)
        .join(""),
    ),
    /** From 1. The table of contents is passed over. */
    pageWith: (text) =>
      file.pages.findIndex((page, at) => at > 1 && page.includes(text)) + 1,
  };
}

export const squeezed = (text) => text.replace(/\s/g, "");

/** A report of one finding with these blocks. */
export function printedBlocks(blocks, pictures?) {
  const finding = findingOf(1, "high", { content: rich(...blocks) });
  return printed({ report: reportOf([finding]), pictures });
}
