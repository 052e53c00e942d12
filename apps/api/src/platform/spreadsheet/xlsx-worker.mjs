// Plain JavaScript, since a thread loads it as it is. The build copies it.
import { parentPort, workerData } from "node:worker_threads";
import writeXlsxFile from "write-excel-file/node";

// Excel reads `_x0041_` as "A". So an underscore that would begin such an
// escape is itself written as one, as is whatever XML or the library would drop.
const ALTERED = /_(?=x[\da-f]{4})|[\r\uFFFD\p{Noncharacter_Code_Point}]/giu;

const escape = (text) =>
  text.replace(
    /[^]/g,
    (unit) =>
      `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );

/** The library keeps texts as an object's keys, so "constructor" would corrupt the file. */
const literal = (text) =>
  text in {} ? escape(text) : text.replace(ALTERED, escape);

const { name, columns, rows } = workerData;

function cellOf(value, index) {
  // The library refuses a format on an empty text.
  if (value === null || value === "") return null;
  // "@" keeps a cell text even once it has been edited.
  if (typeof value === "string") return { value: literal(value), format: "@" };
  return { value, format: columns[index].format };
}

const [headers, ...body] = rows;
const sheet = [
  headers.map((value) => ({ value, fontWeight: "bold" })),
  ...body.map((row) => row.map(cellOf)),
];
const file = writeXlsxFile(sheet, {
  sheet: name,
  columns,
  dateFormat: "yyyy-mm-dd hh:mm",
  stickyRowsCount: 1,
});
parentPort.postMessage(await file.toBuffer());
