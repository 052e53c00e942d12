import type { AlertCategory, VulnerabilitySeverity } from "@ronda/domain";
import ipaddr from "ipaddr.js";
import { stringify } from "safe-stable-stringify";
import {
  fieldsOf,
  listOf,
  portOf,
  textOf,
  type Fields,
} from "../../scan-formats/values";
import type { AlertEvent } from "../alert-event";
import { readTime, type Arrival } from "../read-time";
import { suricataCategory } from "./categories";
import { addressIn, entitiesIn, labelIn, type Mention } from "./fields";

/** By priority, from 1. The stock classes use 1 to 4, and a rule may set up to 255. */
const SEVERITIES = ["high", "medium", "low"] as const;
const INSIDE = [
  "private",
  "uniqueLocal",
  "carrierGradeNat",
  "linkLocal",
  "loopback",
];
/** Here it is the victim that connects out. */
const LURES: AlertCategory[] = ["malware", "phishing", "data_theft"];

export function readSuricata(record: Fields, arrival: Arrival): AlertEvent {
  const { mentions, ...facts } = suricataFacts(record);
  return {
    format: "suricata",
    // EVE has no id: one flow, and even one packet, can raise many alerts.
    identity: stringify(record),
    occurredAt: readTime(record.timestamp, arrival),
    entities: entitiesIn(mentions),
    original: record,
    ...facts,
  };
}

/** Also of an event that Wazuh carries, which has turned its numbers into strings. */
export function suricataFacts(record: Fields) {
  const alert = fieldsOf(record.alert);
  const id = labelIn("alert.signature_id", alert.signature_id);
  const rule = `${Number(textOf(alert.gid)) || 1}:${id}`;
  const title = labelIn("alert.signature", textOf(alert.signature) ?? rule);
  const category = suricataCategory(title, textOf(alert.category));
  const [origin, target] = sidesOf(record, category);
  const isOutbound = isInside(origin) && !isInside(target);
  const sides = isOutbound ? [origin, target] : [target, origin];
  const mentions = [
    ...sides.map((ip): Mention => ["ip", ip]),
    ...mentionsIn(record),
  ];
  return {
    rule,
    title,
    severity: severityOf(alert),
    category,
    origin,
    mentions,
  };
}

/** Priority 1 is too common to wake anyone, so only a rule that calls itself critical is. */
function severityOf(alert: Fields): VulnerabilitySeverity {
  const [own] = listOf(fieldsOf(alert.metadata).signature_severity);
  if (textOf(own)?.toLowerCase() === "critical") return "critical";
  const priority = Number(textOf(alert.severity)) || 3;
  return SEVERITIES[priority - 1] ?? "informational";
}

/** The accused, then the target. */
function sidesOf(
  record: Fields,
  category: AlertCategory,
): [string | null, string | null] {
  const { source, target } = fieldsOf(record.alert);
  const named = addressIn(fieldsOf(source).ip);
  if (named) return [named, addressIn(fieldsOf(target).ip)];

  // `src_ip` is the packet's sender, which in a reply is the server.
  const [from, to] = [addressIn(record.src_ip), addressIn(record.dest_ip)];
  const [client, server] =
    record.direction === "to_client" ? [to, from] : [from, to];
  const isLured =
    LURES.includes(category) && isInside(client) && !isInside(server);
  return isLured ? [server, client] : [client, server];
}

const isInside = (ip: string | null) =>
  !!ip && ipaddr.isValid(ip) && INSIDE.includes(ipaddr.process(ip).range());

function mentionsIn({ http, tls, dns, files, fileinfo }: Fields): Mention[] {
  const { hostname, http_port, url } = fieldsOf(http);
  const [host, path] = [textOf(hostname), textOf(url)];
  const site = `http://${host}:${portOf(http_port) ?? 80}`;
  const { queries, query } = fieldsOf(dns);
  return [
    ["domain", host],
    ["url", host && path?.startsWith("/") ? site + path : path],
    ["domain", fieldsOf(tls).sni],
    ...listOf(queries ?? query).map((one): Mention => [
      "domain",
      fieldsOf(one).rrname,
    ]),
    ...listOf(files ?? fileinfo).map((one): Mention => [
      "hash",
      fieldsOf(one).sha256,
    ]),
  ];
}
