import type { Zlib } from "./png-samples";

export const browserZlib: Zlib = { inflate, deflate };

function through(parts: Uint8Array[], transform: CompressionStream) {
  const source = new ReadableStream({
    start(controller) {
      parts.forEach((part) => controller.enqueue(part));
      controller.close();
    },
  });
  return source.pipeThrough(transform);
}

/** Stops at `size`, however much more the data would unpack to. */
async function inflate(parts: Uint8Array[], size: number) {
  const reader = through(parts, new DecompressionStream("deflate")).getReader();
  const whole = new Uint8Array(size);
  for (let at = 0; at < size;) {
    const { value } = await reader.read();
    if (!value) throw new RangeError("The PNG has too few pixels");
    whole.set(value.subarray(0, size - at), at);
    at += value.length;
  }
  await reader.cancel();
  return whole;
}

async function deflate(bytes: Uint8Array) {
  const packed = through([bytes], new CompressionStream("deflate"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}
