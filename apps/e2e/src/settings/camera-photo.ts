import type { Page } from "@playwright/test";

export const WHERE_TAKEN = "6.1754S 106.8272E";

/** A 1200 × 600 JPEG whose Exif says to stand it upright, and where it was taken. */
export async function cameraPhoto(page: Page) {
  const url = await page.evaluate(() => {
    const canvas = document.createElement("canvas");
    Object.assign(canvas, { width: 1200, height: 600 });
    canvas.getContext("2d")?.fillRect(0, 0, 1200, 600);
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(url.replace(/^.*,/, ""), "base64");

  const tiffHeader = "4d4d002a00000008";
  const orientationSix = "0001" + "011200030000000100060000" + "00000000";
  const exif = Buffer.concat([
    Buffer.from("Exif\0\0"),
    Buffer.from(tiffHeader + orientationSix, "hex"),
    Buffer.from(WHERE_TAKEN),
  ]);
  const segment = Buffer.from([0xff, 0xe1, 0, exif.length + 2, ...exif]);

  return {
    name: "IMG_0042.JPG",
    mimeType: "image/jpeg",
    buffer: Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]),
  };
}
