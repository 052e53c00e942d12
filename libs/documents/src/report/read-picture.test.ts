import { photo, pngOf, screenshot } from "../../test/pictures";
import { readPicture, uprightSize } from "./read-picture";

const PNG = screenshot(1, 320, 200);
const JPEG = photo(64, 32, 6);

test("a PNG gives its size", () => {
  expect(readPicture(PNG)).toEqual({
    type: "png",
    width: 320,
    height: 200,
    orientation: 1,
  });
});

test("a JPEG on its side gives its size as stored and as shown", () => {
  const picture = readPicture(JPEG);
  expect(picture).toEqual({
    type: "jpeg",
    width: 64,
    height: 32,
    orientation: 6,
    channels: 1,
  });
  expect(uprightSize(picture)).toEqual({ width: 32, height: 64 });
});

test.each([PNG, JPEG])(
  "data after a picture's end is ignored (%#)",
  (bytes) => {
    const longer = Buffer.concat([bytes, Buffer.from("trailer")]);
    expect(readPicture(longer)).toEqual(readPicture(bytes));
  },
);

test.each([PNG, JPEG])("a picture cut short anywhere is null (%#)", (bytes) => {
  const cuts = Array.from(bytes, (_, at) => readPicture(bytes.subarray(0, at)));
  expect(new Set(cuts)).toEqual(new Set([null]));
});

test.each([
  ["a changed byte", Buffer.from(PNG).fill(7, 100, 101)],
  ["text", Buffer.from("<html>Not found</html>")],
  ["no pixels", pngOf({ width: 0, height: 1 }, [0])],
  ["billions of pixels", pngOf({ width: 60_000, height: 60_000 }, [0])],
  ["a side of millions", pngOf({ width: 1, height: 64e6 }, [0])],
  ["no palette", pngOf({ width: 1, height: 1, colorType: 3 }, [0, 0])],
])("a file with %s is null", (_, bytes) => {
  expect(readPicture(bytes)).toBeNull();
});
