import { addressOf, siteOf, type Address } from "../address";
import { RECORD, type JsonFormat, type Unplaced } from "../format";
import {
  cvesIn,
  fieldsOf,
  joined,
  listOf,
  methodOf,
  portOf,
  scoreOf,
  severityNamed,
  textOf,
  weaknessIn,
  type Fields,
} from "../values";
import { nucleiCoverage, serviceScope } from "./nuclei-scope";

const tool = "Nuclei";
const SITE_TYPES: unknown[] = ["http", "ssl", "headless", "websocket"];

export const nuclei: JsonFormat = {
  format: "nuclei",
  paths: [],
  recognises: (event) =>
    "template-id" in event ||
    "templateID" in event ||
    ("info" in event && ("matched-at" in event || "matched" in event)),

  start(typed) {
    const coverage = nucleiCoverage(tool);
    return {
      *document(event) {
        yield RECORD;
        const isOfSite = SITE_TYPES.includes(event.type);
        const input = inputOf(event, isOfSite);
        if (event.error) coverage.addFailure();
        else if (input) coverage.add(input);
        // With `-matcher-status`, a template that did not match is written too.
        if (event["matcher-status"] === false) return;

        const port = input && matchedPort(event, input, isOfSite);
        const scope =
          input &&
          (isOfSite ? { target: siteOf(input) } : serviceScope(input, port));
        yield {
          type: "result",
          tool,
          ...(scope ?? { target: typed }),
          host: input?.host,
          port,
          ...resultOf(event),
        };
      },
      end: () => coverage.of(typed),
    };
  },
};

const matchedAt = (event: Fields) =>
  textOf(event["matched-at"] ?? event.matched);

/** What Nuclei was pointed at. A template may match elsewhere, even on another host. */
function inputOf(event: Fields, isOfSite: boolean): Address | undefined {
  if (event.type === "file") return undefined;
  const known = [event.host, event.url, matchedAt(event)].map(addressOf);
  const host = known.find(Boolean)?.host;
  if (!host) return undefined;
  const [given, url, matched] = known.map((one) =>
    one?.host === host ? one.port : undefined,
  );
  const port = given ?? url ?? portOf(event.port);
  return { host, port: port ?? (isOfSite ? matched : undefined) };
}

function matchedPort(event: Fields, input: Address, isOfSite: boolean) {
  if (event.type === "dns") return undefined;
  const matched = addressOf(matchedAt(event));
  const port = matched?.host === input.host ? matched.port : undefined;
  return port ?? (isOfSite ? input.port : portOf(event.port));
}

function resultOf(event: Fields): Unplaced {
  const info = fieldsOf(event.info);
  const classification = fieldsOf(info.classification);
  const rule = textOf(event["template-id"] ?? event.templateID);
  const extracted = joined(
    listOf(event["extracted-results"] ?? event.extracted_results),
    "\n",
  );
  return {
    rule,
    location: matchedAt(event),
    matcher: joined(
      [
        event["matcher-name"] ?? event.matcher_name,
        event["extractor-name"] ?? event.extractor_name,
      ],
      " / ",
    ),
    parameter: textOf(event.fuzzing_parameter),
    method:
      textOf(event.fuzzing_method) ??
      methodOf(event.request) ??
      textOf(event["curl-command"])?.match(/^curl -X '(\w+)'/)?.[1],
    variant: textOf(event.fuzzing_position),
    // One template reports TLS 1.0 and TLS 1.1 as two results, alike but for this.
    differsBy: extracted,
    title: textOf(info.name),
    severity: severityNamed(info.severity),
    description: joined([info.description, info.impact]),
    remediation: textOf(info.remediation),
    evidence: [extracted, event.request, event.response],
    references: listOf(info.reference),
    cves: cvesIn(rule, classification["cve-id"]),
    weakness: weaknessIn(classification["cwe-id"]),
    score: scoreOf(classification["cvss-score"]),
    vector: textOf(classification["cvss-metrics"]),
  };
}
