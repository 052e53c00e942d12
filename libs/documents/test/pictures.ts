import CRC32 from "crc-32";
import { deflateSync } from "node:zlib";

function chunk(name, data) {
  const whole = Buffer.alloc(data.length + 12);
  whole.writeUInt32BE(data.length);
  whole.write(name, 4);
  whole.set(data, 8);
  whole.writeInt32BE(CRC32.buf(whole.subarray(4, -4)), data.length + 8);
  return whole;
}

/** `rows` each start with their filter's number. `more` are chunks by name. */
export function pngOf(header, rows, more = {}) {
  const { width, height, depth = 8, colorType = 6, interlace = 0 } = header;
  const fields = Buffer.from([
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    depth,
    colorType,
    0,
    0,
    interlace,
  ]);
  fields.writeUInt32BE(width);
  fields.writeUInt32BE(height, 4);
  const chunks = {
    IHDR: fields,
    ...more,
    IDAT: deflateSync(Uint8Array.from(rows)),
    IEND: [],
  };
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    ...Object.entries({ ...chunks, ...more }).map(([name, data]) =>
      chunk(name, data),
    ),
  ]);
}

function randomFrom(seed) {
  let state = seed + 1;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

const grey = (level) => 0xff000000 + level * 0x010101;

/** Made-up letters of 8 by 12 pixels, with soft edges. */
const LETTERS = Array.from({ length: 60 }, (_, seed) => {
  const random = randomFrom(seed * 7919);
  return Uint32Array.from({ length: 96 }, (_, at) =>
    grey(at % 8 > 5 || random(2) ? 255 : 30 + random(6) * 36),
  );
});

/**
 * A window with a title bar, a side bar and lines of text, different for each
 * seed. Most tools that take screenshots write an alpha channel, all opaque.
 */
export function screenshot(seed, width = 1280, height = 720, hasAlpha = true) {
  const random = randomFrom(seed);
  const pixels = new Uint32Array(width * height).fill(grey(255));
  const side = Math.floor(width / 6);
  pixels.fill(0xff402810 + random(48) * 0x010101, 0, width * 48);
  for (let y = 48; y < height; y++) {
    pixels.fill(grey(238), y * width, y * width + side);
  }
  for (let top = 72; top < height - 24; top += 22) {
    const end = side + random(width - side - 24);
    for (let left = side + 24; left < end; left += random(6) ? 8 : 16) {
      const letter = LETTERS[random(LETTERS.length)];
      for (let at = 0; at < 96; at++) {
        pixels[(top + (at >> 3)) * width + left + (at & 7)] = letter[at];
      }
    }
  }

  const bytes = new Uint8Array(pixels.buffer);
  const channels = hasAlpha ? 4 : 3;
  for (let at = 0, to = 0; !hasAlpha && at < bytes.length; at++) {
    if (at % 4 < 3) bytes[to++] = bytes[at];
  }
  const stride = width * channels;
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++) {
    rows.set(
      bytes.subarray(y * stride, (y + 1) * stride),
      y * (stride + 1) + 1,
    );
  }
  return pngOf({ width, height, colorType: hasAlpha ? 6 : 2 }, rows);
}

const segment = (marker, ...data) => [
  0xff,
  marker,
  0,
  data.length + 2,
  ...data,
];

/** A plain grey JPEG. Its sides are multiples of 16 pixels. */
export function photo(width, height, orientation = 1) {
  const oneCode = [1, ...Array(16).fill(0)];
  // prettier-ignore
  return Buffer.from([
    0xff, 0xd8,
    ...segment(0xe1, ...Buffer.from("Exif\0\0MM\0*"), 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0),
    ...segment(0xdb, 0, ...Array(64).fill(1)),
    ...segment(0xc0, 8, height >> 8, height, width >> 8, width, 1, 1, 0x11, 0),
    ...segment(0xc4, 0x00, ...oneCode),
    ...segment(0xc4, 0x10, ...oneCode),
    ...segment(0xda, 1, 1, 0, 0, 63, 0),
    ...Array((width * height) / 256).fill(0),
    0xff, 0xd9,
  ]);
}
