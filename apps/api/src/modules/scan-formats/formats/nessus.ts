import { addressOf, aliasesOf, hostOf, siteOf, sitesOf } from "../address";
import { RECORD, type Unplaced, type XmlFormat } from "../format";
import { coverageOf } from "../named-targets";
import {
  cvesIn,
  joined,
  portOf,
  scoreOf,
  severityRanked,
  textOf,
  weaknessIn,
  weaknessNumbered,
} from "../values";
import {
  children,
  childText,
  childTexts,
  type XmlElement,
} from "../xml-element";
import { openPortTitle } from "./open-port-title";

const tool = "Nessus";

const PING_PLUGIN = "10180";
const PRINTER_PLUGIN = "11933";

/** What is known of the host that is being read. */
const newHost = () => ({
  tags: new Map<string | undefined, string>(),
  place: undefined as ReturnType<typeof placeOf> | undefined,
  wasSkipped: false,
  wasAudited: false,
});

export const nessus: XmlFormat = {
  format: "nessus",
  roots: ["NessusClientData_v2"],
  containers: ["Report", "ReportHost"],
  start(typed) {
    let host = newHost();
    let namesHost = false;

    return function* (element) {
      const { name, parent } = element;
      if (name === "HostProperties") {
        for (const { attributes, text } of children(element, "tag"))
          host.tags.set(attributes.name, text.trim());
        host.place = undefined;
      } else if (name === "ReportItem") {
        yield RECORD;
        const compliance = childText(element, "cm:compliance-result");
        host.wasSkipped ||= saysSkipped(element);
        host.wasAudited ||= !!compliance;
        if (compliance === "PASSED") return;
        const place = (host.place ??= placeOf(
          parent?.attributes.name,
          host.tags,
        ));
        const target = place.target ?? hostOf(typed) ?? null;
        yield { type: "result", tool, ...place, target, ...resultOf(element) };
      } else if (name === "ReportHost") {
        const { target } = placeOf(element.attributes.name, host.tags);
        namesHost ||= !!target;
        if (target && wasScanned(host))
          yield { type: "coverage", tool, target, except: notRun(host) };
        host = newHost();
      } else if (!parent && !namesHost && typed)
        yield* coverageOf(tool, [hostOf(typed) ?? typed, ...sitesOf(typed)]);
    };
  },
};

type Host = ReturnType<typeof newHost>;

function placeOf(
  name: string | undefined,
  tags: Map<string | undefined, string>,
) {
  const names = [name, tags.get("host-ip"), tags.get("host-fqdn")];
  const address = names.map(addressOf).find(Boolean);
  return {
    host: address?.host,
    // A web application scan names a URL, and so a port.
    target: address && siteOf(address),
    aliases: aliasesOf(address?.host, names),
  };
}

/** The host did not answer, or is a printer, which Nessus leaves alone. */
function saysSkipped(item: XmlElement): boolean {
  const { pluginID } = item.attributes;
  if (pluginID !== PING_PLUGIN) return pluginID === PRINTER_PLUGIN;
  return /\bdead\b/.test(childText(item, "plugin_output") ?? "");
}

const wasScanned = ({ wasSkipped, tags }: Host) =>
  !wasSkipped && (tags.has("HOST_END") || !tags.has("HOST_START"));

const notRun = ({ wasAudited, tags }: Host) => [
  ...(wasAudited ? [] : ["compliance"]),
  ...(tags.get("Credentialed_Scan") === "false" ? ["local"] : []),
];

function resultOf(item: XmlElement): Unplaced {
  const { attributes } = item;
  const text = (...names: string[]) =>
    names.map((name) => childText(item, name)).find(Boolean);
  const port = portOf(attributes.port);
  const protocol = textOf(attributes.protocol)?.toLowerCase();
  const check = text("cm:compliance-check-name");
  const output = text("plugin_output", "cm:compliance-actual-value");
  const solution = text("cm:compliance-solution", "solution");
  const isLocal = text("plugin_type") === "local";

  return {
    rule: textOf(attributes.pluginID),
    port,
    protocol,
    // A web application scan says where only in its output.
    location: output?.match(/detected on URL '(\S+)'/)?.[1],
    parameter: output?.match(/element named '([^']+)'/)?.[1],
    matcher: check,
    differsBy: joined([text("cm:compliance-check-id"), output]),
    family: check ? "compliance" : isLocal ? "local" : undefined,
    title:
      check ??
      textOf(attributes.pluginName) ??
      text("plugin_name") ??
      (attributes.pluginID === "0"
        ? openPortTitle(port, protocol, attributes.svc_name)
        : undefined),
    severity: severityRanked(attributes.severity),
    description: joined([
      text("synopsis"),
      text("cm:compliance-info", "description"),
    ]),
    remediation: solution === "n/a" ? undefined : solution,
    evidence: [output],
    references: [
      ...childTexts(item, "see_also"),
      text("cm:compliance-see-also"),
    ],
    cves: cvesIn(childTexts(item, "cve")),
    weakness:
      weaknessNumbered(text("cwe")) ?? weaknessIn(childTexts(item, "xref")),
    score: scoreOf(
      text("cvss3_base_score", "cvssv3", "cvss_base_score", "cvss"),
    ),
    vector: text("cvss3_vector", "cvss_vector"),
  };
}
