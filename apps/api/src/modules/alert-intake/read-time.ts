import { REQUIRED } from "@ronda/contract";
import { DateTime } from "luxon";
import { addSeconds, DAY } from "../../platform/time";
import { textOf } from "../scan-formats/values";
import { badField, quoted } from "./problems";

export interface Arrival {
  /** The source's. */
  timeZone: string;
  now: Date;
}

const EARLIEST = Date.UTC(2000, 0);
const EPOCH = /^\d+(\.\d+)?(e\+?\d+)?$/i;
/** Year first, since 01/02/2026 could be two days. */
const WRITTEN = /^(\d{4})[-/]?(\d\d)[-/]?(\d\d)[T ](\d[\d:.,]{3,30}) ?(.*)$/;
/** Go and Java write the zone's name after its offset. */
const OFFSET =
  /^(?:UTC|GMT)?([+-])(1[0-4]|0\d|\d(?!\d))(?::?([0-5]\d))?(?: [A-Z]+| [+-]\d+|\[.+\])?$/;
const NAMED: Record<string, string> = {
  Z: "Z",
  "Z[UTC]": "Z",
  UTC: "Z",
  GMT: "Z",
  WIB: "+07",
  WITA: "+08",
  WIT: "+09",
};

export function readTime(value: unknown, { timeZone, now }: Arrival): Date {
  if (value === undefined || value === null)
    throw badField("timestamp", REQUIRED);
  const text = textOf(value)?.slice(0, 80).toUpperCase() ?? "";
  const time = EPOCH.test(text)
    ? sinceEpoch(Number(text))
    : written(text, timeZone);
  if (time >= EARLIEST && time <= +addSeconds(now, DAY)) return new Date(time);

  const given = quoted(value);
  throw badField(
    "timestamp",
    Number.isNaN(time)
      ? {
          en: `${given} is not a time. Write it as 2026-08-17T10:00:00+07:00, or in epoch seconds or milliseconds.`,
          id: `${given} bukan waktu yang valid. Tulis seperti 2026-08-17T10:00:00+07:00, atau dalam detik atau milidetik epoch.`,
        }
      : {
          en: `${given} is before 2000, or more than a day ahead. Check the sender's clock.`,
          id: `${given} jatuh sebelum tahun 2000, atau lebih dari sehari ke depan. Periksa jam pengirim.`,
        },
  );
}

/** Seconds, milliseconds, microseconds and nanoseconds since 2000 do not overlap. */
function sinceEpoch(count: number) {
  if (count < 1e11) return Math.round(count * 1000);
  return Math.floor(count / (count < 1e14 ? 1 : count < 1e17 ? 1e3 : 1e6));
}

function written(text: string, zone: string) {
  const [, year, month, day, clock, ending] = WRITTEN.exec(text) ?? [];
  if (!clock) return NaN;
  const iso = `${year}-${month}-${day}T${clock}`;
  if (ending) {
    const offset = offsetOf(ending);
    return offset ? DateTime.fromISO(iso + offset).toMillis() : NaN;
  }
  const local = DateTime.fromISO(iso, { zone });
  // Of an hour that a zone has twice, Luxon's choice would depend on today's date.
  return local.isValid
    ? Math.min(...local.getPossibleOffsets().map(Number))
    : NaN;
}

/** As ISO 8601 writes it. */
function offsetOf(ending: string) {
  const [, sign, hours, minutes = "00"] = OFFSET.exec(ending) ?? [];
  return hours ? `${sign}${hours.padStart(2, "0")}:${minutes}` : NAMED[ending];
}
