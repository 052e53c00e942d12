import type { Span } from "@ronda/domain";

export const CHUNK_LENGTH = 8_000;

/** Cuts long text into pieces, at the end of a line wherever there is one. */
export function chunksOf(spans: Span[]): Span[][] {
  const chunks: Span[][] = [];
  let chunk: Span[] = [];
  let room = CHUNK_LENGTH;

  for (const { text, formats } of spans) {
    let rest = text;
    while (rest.length > room) {
      const cut = cutOf(rest, room);
      chunks.push([...chunk, { text: rest.slice(0, cut), formats }]);
      [chunk, room, rest] = [[], CHUNK_LENGTH, rest.slice(cut)];
    }
    chunk.push({ text: rest, formats });
    room -= rest.length;
  }
  return [...chunks, chunk];
}

function cutOf(text: string, room: number): number {
  const head = text.slice(0, room);
  const lineEnd = head.lastIndexOf("\n") + 1;
  // Neither a CRLF nor a surrogate pair may be split: each half would be escaped.
  return lineEnd || (/[\r\ud800-\udbff]$/.test(head) ? room - 1 : room);
}
