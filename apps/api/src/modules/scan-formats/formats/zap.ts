import { addressOf, siteOf, sitesOf, type Address } from "../address";
import { RECORD, type Found, type JsonFormat, type XmlFormat } from "../format";
import { coverageOf } from "../named-targets";
import {
  cvesIn,
  fieldsOf,
  isFields,
  joined,
  listOf,
  portOf,
  requireList,
  severityRanked,
  textOf,
  weaknessNumbered,
  type Fields,
} from "../values";
import { textsByName } from "../xml-element";

const tool = "ZAP";

export const zapXml: XmlFormat = {
  format: "zap-xml",
  roots: ["OWASPZAPReport"],
  containers: ["site", "alerts", "alertitem", "instances"],
  start(typed) {
    const sites: (Address | undefined)[] = [];
    const instances: Fields[] = [];
    let alert: Fields = {};
    return function* (element) {
      const { name, attributes, parent, text } = element;
      if (name === "instance") instances.push(textsByName(element));
      else if (parent?.name === "alertitem") alert[name] = text;
      else if (name === "alertitem") {
        const site = addressOfSite(parent?.parent?.attributes ?? {});
        alert.instances = instances.splice(0);
        yield* readAlert(alert, site, typed);
        alert = {};
      } else if (name === "site") sites.push(addressOfSite(attributes));
      else if (!parent) yield* coverage(sites, typed);
    };
  },
};

export const zapJson: JsonFormat = {
  format: "zap-json",
  // Old versions write a lone site with no array around it.
  paths: ["site.*.alerts.*", "site.alerts.*"],
  recognises: (report) =>
    "site" in report &&
    ("@version" in report ||
      "@programName" in report ||
      listOf(report.site).some((site) => "alerts" in fieldsOf(site))),

  start(typed) {
    const early: { alert: Fields; site: Fields }[] = [];
    const read = (alert: Fields, site: Fields) =>
      readAlert(alert, addressOfSite(site, "@"), typed);
    return {
      *record(alert, [site = {}]) {
        if ("@name" in site) yield* read(alert, site);
        else early.push({ alert, site });
      },
      *document(report) {
        for (const { alert, site } of early.splice(0)) yield* read(alert, site);
        const sites = isFields(report.site)
          ? [report.site]
          : requireList(report, "site").map(fieldsOf);
        for (const site of sites) requireList(site, "alerts");
        yield* coverage(
          sites.map((site) => addressOfSite(site, "@")),
          typed,
        );
      },
    };
  },
};

function addressOfSite(site: Fields, prefix = ""): Address | undefined {
  const named = addressOf(site[`${prefix}name`]);
  if (named?.port) return named;
  const host = (addressOf(site[`${prefix}host`]) ?? named)?.host;
  return host ? { host, port: portOf(site[`${prefix}port`]) } : undefined;
}

function coverage(sites: (Address | undefined)[], typed: string | null) {
  const named = sites.flatMap((site) => (site ? siteOf(site) : []));
  return coverageOf(tool, named.length ? named : sitesOf(typed));
}

function* readAlert(
  alert: Fields,
  site: Address | undefined,
  typed: string | null,
): Generator<Found> {
  yield RECORD;
  const title = textOf(alert.name) ?? textOf(alert.alert);
  const rule = textOf(alert.pluginid);
  const reference = textOf(alert.alertRef) ?? rule;
  const shared = {
    type: "result" as const,
    tool,
    target: site ? siteOf(site) : (sitesOf(typed)[0] ?? null),
    rule: reference,
    // A plugin that does not number its alerts tells them apart by name.
    variant: reference === rule ? title : undefined,
    title,
    severity: severityRanked(alert.riskcode),
    description: paragraphsOf(alert.desc),
    remediation: paragraphsOf(alert.solution),
    references: [alert.reference],
    weakness: weaknessNumbered(alert.cweid),
    cves: cvesIn(title),
  };
  const otherInfo = paragraphsOf(alert.otherinfo);

  // The oldest reports have no instances: the alert itself says where it is.
  const instances = listOf(alert.instances).map(fieldsOf);
  if (!instances.length) instances.push({ ...alert, otherinfo: otherInfo });
  for (const one of instances)
    yield {
      ...shared,
      ...(site ?? addressOf(one.uri)),
      location: textOf(one.uri),
      method: textOf(one.method),
      parameter: textOf(one.param),
      evidence: [
        one.attack,
        one.evidence,
        one.otherinfo ?? otherInfo,
        one["request-header"] ?? one.requestheader,
        one["response-header"] ?? one.responseheader,
      ],
    };
}

/** ZAP wraps each line of plain text in `<p>`. Any other tag is part of the text. */
const paragraphsOf = (value: unknown) =>
  joined(textOf(value)?.split(/<\/?p>/) ?? []);
