import { fieldsOf, isFields, type Fields } from "../scan-formats/values";
import type { AlertEvent } from "./alert-event";
import { readGeneric } from "./formats/generic";
import { readSuricata } from "./formats/suricata";
import { readWazuh } from "./formats/wazuh";
import { BadRecord, PROBLEMS } from "./problems";
import type { Arrival } from "./read-time";

/** Null for an event that is no alert, such as a flow in `eve.json` or a line of Wazuh's archive. */
export function readRecord(given: Fields, arrival: Arrival): AlertEvent | null {
  const record = isFields(given._source) ? given._source : given;
  if ("title" in record) return readGeneric(record, arrival);
  if (isFields(record.rule)) return readWazuh(record, arrival);
  if (record.event_type === "alert") return readSuricata(record, arrival);

  if (
    isEveEvent(record) ||
    (isFields(record.manager) && isFields(record.agent))
  )
    return null;
  const isWrapper = [fieldsOf(record.hits).hits, record.alerts].some(
    Array.isArray,
  );
  throw new BadRecord(isWrapper ? PROBLEMS.wrapped : PROBLEMS.unknown);
}

/** Other tools have an `event_type` too, and their alerts must not be skipped in silence. */
function isEveEvent(record: Fields) {
  const { event_type: type } = record;
  return (
    typeof type === "string" && ("flow_id" in record || isFields(record[type]))
  );
}
