import { deflateSync, inflateSync } from "node:zlib";
import { browserZlib } from "./zlib-in-browser";
import { serverZlib } from "./zlib-on-server";

const BYTES = Buffer.from("0123456789");
const PACKED = deflateSync(BYTES);

describe.each([
  ["a browser", browserZlib],
  ["the server", serverZlib],
])("in %s", (_, zlib) => {
  test("data in several parts is unpacked up to its size", async () => {
    const parts = [PACKED.subarray(0, 5), PACKED.subarray(5)];
    expect(Buffer.from(await zlib.inflate(parts, 8)).toString()).toBe(
      "01234567",
    );
  });

  test("data that is short or corrupt is rejected", async () => {
    await expect(zlib.inflate([PACKED], 11)).rejects.toThrow("too few");
    await expect(zlib.inflate([BYTES], 10)).rejects.toBeDefined();
  });

  test("what is packed reads back", async () => {
    expect(inflateSync(await zlib.deflate(BYTES))).toEqual(BYTES);
  });
});
