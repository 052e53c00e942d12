import { rankOfSeverity, type VulnerabilitySeverity } from "@ronda/domain";
import { stringify } from "safe-stable-stringify";
import { fieldsOf, textOf, type Fields } from "../../scan-formats/values";
import type { AlertEvent } from "../alert-event";
import { badField } from "../problems";
import { readTime, type Arrival } from "../read-time";
import { wazuhCategory } from "./categories";
import { addressIn, entitiesIn, labelIn, type Mention } from "./fields";
import { suricataFacts } from "./suricata";

/** The bands of Wazuh's dashboard, but for levels 0 to 3, which report nothing amiss. */
const FLOORS: [number, VulnerabilitySeverity][] = [
  [15, "critical"],
  [12, "high"],
  [7, "medium"],
  [4, "low"],
  [0, "informational"],
];

export function readWazuh(record: Fields, arrival: Arrival): AlertEvent {
  const rule = fieldsOf(record.rule);
  const data = fieldsOf(record.data);
  const windows = fieldsOf(fieldsOf(data.win).eventdata);
  const id = labelIn("rule.id", rule.id);
  const origin = addressIn(data.srcip ?? windows.ipAddress);
  const mentions = mentionsIn(record, data, windows);
  const occurredAt = readTime(
    record.timestamp ?? record["@timestamp"],
    arrival,
  );
  const event: AlertEvent = {
    format: "wazuh",
    identity: identityOf(record, occurredAt),
    rule: id,
    title: labelIn("rule.description", textOf(rule.description) ?? id),
    severity: severityOf(rule.level),
    category: wazuhCategory(rule),
    occurredAt,
    entities: entitiesIn(mentions),
    origin,
    original: record,
  };
  if (!textOf(fieldsOf(data.alert).signature_id)) return event;

  // Wazuh gives all of Suricata's alerts one rule and level, and its agent is only the sensor.
  const carried = suricataFacts(data);
  const isGraver =
    rankOfSeverity(carried.severity) > rankOfSeverity(event.severity);
  return Object.assign(event, {
    rule: `${id}/${carried.rule}`,
    severity: isGraver ? carried.severity : event.severity,
    category: carried.category === "other" ? event.category : carried.category,
    entities: entitiesIn([...carried.mentions, ...mentions]),
    origin: carried.origin,
  });
}

/** Its `id` is a second and a place in a log, which alerts can share. What the indexer adds is left out. */
function identityOf(record: Fields, time: Date) {
  const { id, manager, cluster, agent, rule, location } = record;
  const { id: ruleId, firedtimes } = fieldsOf(rule);
  const place = [
    fieldsOf(manager).name,
    fieldsOf(cluster).node,
    fieldsOf(agent).id,
    location,
  ];
  const content = [record.full_log, record.data, record.syscheck];
  return stringify([id, +time, ruleId, firedtimes, place, content]);
}

function severityOf(level: unknown) {
  const band = FLOORS.find(([floor]) => Number(textOf(level)) >= floor);
  if (band) return band[1];
  throw badField("rule.level", {
    en: "Give a level from 0 to 16.",
    id: "Isi level dari 0 sampai 16.",
  });
}

function mentionsIn(record: Fields, data: Fields, windows: Fields): Mention[] {
  const agent = fieldsOf(record.agent);
  // Agent 000 is the manager, which also hears other machines' syslog.
  const relayed =
    agent.id === "000" ? fieldsOf(record.predecoder).hostname : null;
  return [
    ["host", relayed ?? agent.name],
    ["ip", data.srcip],
    ["ip", data.dstip],
    ["user", data.srcuser],
    ["user", data.dstuser],
    ["url", textOf(data.url)?.match(/^https?:.+/i)?.[0]],
    ["hash", fieldsOf(record.syscheck).sha256_after],
    ["hash", fieldsOf(fieldsOf(data.virustotal).source).sha1],
    ["ip", windows.ipAddress],
    ["ip", windows.sourceIp],
    ["ip", windows.destinationIp],
    ["user", windows.targetUserName ?? windows.subjectUserName],
    // Sysmon's DOMAIN\name, whose backslash Wazuh doubles.
    ["user", textOf(windows.user)?.split("\\").at(-1)],
    ["domain", windows.queryName],
    ["hash", textOf(windows.hashes)?.match(/SHA256=(\w+)/)?.[1]],
  ];
}
