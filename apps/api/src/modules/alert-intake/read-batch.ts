import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { ALERT_LIMITS, type Localized } from "@ronda/domain";
import { fileTypeFromBuffer } from "file-type";
import { setImmediate } from "node:timers/promises";
import { invalid, tooLarge } from "../../platform/errors";
import type { AlertEvent } from "./alert-event";
import { BadRecord } from "./problems";
import { readRecord } from "./read-record";
import type { Arrival } from "./read-time";
import { splitRecords } from "./split-records";

export interface Batch {
  events: AlertEvent[];
  skipped: number;
  rejected: number;
  problems: { line: number; record: number; text: Localized }[];
}

/** How long reading holds the event loop at a time. */
const STRETCH_MS = 10;

/** Counts the records before it reads them, so that too many are refused quickly. */
export async function splitBatch(bytes: Uint8Array, maxRecords: number) {
  const pause = pacer();
  const pieces = [];
  for (const piece of splitRecords(await textOf(bytes))) {
    if (pieces.push(piece) > maxRecords) throw tooMany(maxRecords);
    await pause();
  }
  return pieces;
}

export async function readBatch(
  pieces: Awaited<ReturnType<typeof splitBatch>>,
  arrival: Arrival,
) {
  const pause = pacer();
  const batch: Batch = { events: [], skipped: 0, rejected: 0, problems: [] };
  for (const [index, piece] of pieces.entries()) {
    try {
      if ("problem" in piece) throw new BadRecord(piece.problem);
      const event = readRecord(piece.fields, arrival);
      if (event) batch.events.push(event);
      else batch.skipped++;
    } catch (error) {
      if (!(error instanceof BadRecord)) throw error;
      if (++batch.rejected <= ALERT_LIMITS.problems)
        batch.problems.push({
          line: piece.line,
          record: index + 1,
          text: error.text,
        });
    }
    await pause();
  }
  return batch;
}

async function textOf(bytes: Uint8Array) {
  const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
  if (/^\s*([[{]|$)/.test(text)) return text;
  const type = await fileTypeFromBuffer(bytes.subarray(0, 4096)).catch(
    () => undefined,
  );
  if (!type) return text;
  throw invalid("file", {
    en: `This is a .${type.ext} file. Send JSON text, with no compression.`,
    id: `Ini berkas .${type.ext}. Kirim teks JSON, tanpa kompresi.`,
  });
}

function pacer() {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < STRETCH_MS) return;
    await setImmediate();
    since = performance.now();
  };
}

const tooMany = (limit: number) =>
  tooLarge({
    en: `This holds more than ${limit.toLocaleString("en")} records, and none was stored. Send it in parts.`,
    id: `Isinya lebih dari ${limit.toLocaleString("id")} data, dan tidak ada yang disimpan. Kirim dalam beberapa bagian.`,
  });
