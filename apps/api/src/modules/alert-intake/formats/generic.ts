import { fieldProblemsOf, GenericAlert } from "@ronda/contract";
import { ALERT_CATEGORIES } from "@ronda/domain";
import { randomUUID } from "node:crypto";
import { stringify } from "safe-stable-stringify";
import type { Fields } from "../../scan-formats/values";
import type { AlertEvent } from "../alert-event";
import { badField, PROBLEMS } from "../problems";
import { readTime, type Arrival } from "../read-time";
import { addressIn, entitiesIn, labelIn, type Mention } from "./fields";

export function readGeneric(record: Fields, arrival: Arrival): AlertEvent {
  const alert = checked(record);
  const given = alert.timestamp ?? record.time ?? record["@timestamp"] ?? null;
  const time = given === null ? null : readTime(given, arrival);
  const id = String(alert.id ?? "");
  const rule = labelIn(
    "rule",
    alert.rule === "" ? alert.title : (alert.rule ?? alert.title),
  );
  const severity = alert.severity ?? "medium";
  const category = alert.category?.trim().toLowerCase().replace(/[ -]/g, "_");
  const entities = entitiesIn([
    ...(alert.entities ?? []).map(({ type, value }): Mention => [
      type ?? undefined,
      value,
    ]),
    ["ip", alert.origin],
  ]);

  function identity() {
    // An id alone would lose alerts: counters restart, and tools share one id among rules.
    if (id) return JSON.stringify([id, rule, severity, time, entities[0]]);
    // With neither, a repeat cannot be told from a resend, and is counted.
    return time ? stringify(record) : randomUUID();
  }

  return {
    format: "generic",
    identity: identity(),
    rule,
    title: labelIn("title", alert.title),
    severity,
    category: ALERT_CATEGORIES.find((one) => one === category) ?? "other",
    occurredAt: time ?? arrival.now,
    entities,
    origin: addressIn(alert.origin),
    original: record,
  };
}

function checked(record: Fields) {
  const { data, error } = GenericAlert.safeParse(record, { reportInput: true });
  if (data) return data;
  const [{ field, text } = { field: "", text: PROBLEMS.unknown }] =
    fieldProblemsOf(error);
  throw badField(field, text);
}
