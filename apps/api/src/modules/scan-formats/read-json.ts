import { SCAN_FORMAT_LABELS } from "@ronda/domain";
import { strayRecord, unknownFormat } from "./failures";
import type { Found, JsonFormat, JsonReader } from "./format";
import { nuclei } from "./formats/nuclei";
import { sarif } from "./formats/sarif";
import { trivy } from "./formats/trivy";
import { zapJson } from "./formats/zap";
import { jsonPieces, type Piece } from "./json-pieces";
import { isFields } from "./values";

const FORMATS = [nuclei, sarif, trivy, zapJson];
const PATHS = FORMATS.flatMap(({ paths }) => paths);

export async function* readJson(
  text: AsyncIterable<string>,
  target: string | null,
): AsyncGenerator<Found> {
  let format: JsonFormat | undefined;
  let reader: JsonReader | undefined;
  let isNull = false;

  for await (const piece of jsonPieces(text, PATHS)) {
    const { path, value, parents, line } = piece;
    if (!path && isEmpty(value)) {
      isNull ||= value === null;
      continue;
    }
    const own = formatOf(piece);
    format ??= own;
    if (!format) throw unknownFormat("JSON");
    if (own !== format || !isFields(value))
      throw strayRecord(SCAN_FORMAT_LABELS[format.format], line);

    reader ??= format.start(target);
    const list = path.split(".").at(-2);
    if (list) yield* reader.record?.(value, parents, list) ?? [];
    else yield* reader.document(value);
  }

  // Old Trivy writes `[]` too, but one tool's silence must not close two tools' results.
  format ??= isNull ? trivy : nuclei;
  reader ??= format.start(target);
  yield* reader.end?.() ?? [];
  yield { type: "format", format: format.format };
}

const isEmpty = (value: unknown) =>
  value === null || (Array.isArray(value) && !value.length);

const formatOf = ({ path, value }: Piece) =>
  FORMATS.find((format) =>
    path
      ? format.paths.includes(path)
      : isFields(value) && format.recognises(value),
  );
