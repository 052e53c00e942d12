import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { readFile } from "node:fs/promises";
import { SaxesParser } from "saxes";
import { extractText } from "unpdf";

/** The file that the page saves because of `act`. */
export async function savedBy(page: Page, act: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return {
    name: download.suggestedFilename(),
    bytes: await readFile(await download.path()),
  };
}

export async function pdfText(bytes: Uint8Array) {
  return (await extractText(new Uint8Array(bytes), { mergePages: true })).text;
}

export function wordText(bytes: Uint8Array) {
  const parser = new SaxesParser();
  let text = "";
  parser.on("text", (part) => (text += part));
  parser.write(strFromU8(unzipSync(bytes)["word/document.xml"])).close();
  return text;
}
