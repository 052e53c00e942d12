import { opaquePng } from "./png/opaque-png";
import { readPicture, uprightSize } from "./read-picture";

/** One that PDFKit can embed as it is. Its size is in pixels, upright. */
export interface PrintablePicture {
  bytes: Uint8Array;
  width: number;
  height: number;
}

type Loaded = Uint8Array | undefined;

/** As many as a browser fetches from one host at a time. */
const LANES = 6;

/** By url, without those that are corrupt or could not be loaded. */
export async function printablePictures(
  urls: string[],
  load: (url: string) => Loaded | Promise<Loaded>,
  onDone?: (share: number) => void,
): Promise<Map<string, PrintablePicture>> {
  const pictures = new Map<string, PrintablePicture>();
  const waiting = urls.values();
  let done = 0;

  async function lane() {
    for (const url of waiting) {
      const bytes = await load(url);
      const picture = bytes && (await printablePicture(bytes));
      if (picture) pictures.set(url, picture);
      onDone?.(++done / urls.length);
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
  return pictures;
}

async function printablePicture(file: Uint8Array) {
  const picture = readPicture(file);
  if (!picture) return null;
  const bytes =
    picture.type === "png" ? await opaquePng(file).catch(() => null) : file;
  return bytes && { bytes, ...uprightSize(picture) };
}
