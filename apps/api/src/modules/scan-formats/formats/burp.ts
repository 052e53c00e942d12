import { addressOf, siteOf, sitesOf } from "../address";
import { unknownFormat } from "../failures";
import { RECORD, type Unplaced, type XmlFormat } from "../format";
import { htmlText } from "../html-text";
import { namedTargets } from "../named-targets";
import {
  cvesIn,
  joined,
  methodOf,
  severityNamed,
  textOf,
  weaknessIn,
} from "../values";
import { child, childText, childTexts, type XmlElement } from "../xml-element";

const tool = "Burp";

/** Every issue that an extension raises has this type. */
const EXTENSION_TYPE = "134217728";

export const burp: XmlFormat = {
  format: "burp",
  roots: ["issues"],
  containers: [],
  start(typed) {
    const named = namedTargets(tool);
    return function* (element) {
      const { name, parent } = element;
      // Other tools call their root `issues` too.
      const isBurps =
        "burpVersion" in (parent ?? element).attributes ||
        (parent
          ? child(element, "type") && child(element, "host")
          : !Object.keys(element.attributes).length);
      if (!isBurps) throw unknownFormat("XML");

      if (!parent) yield* named.coverage(typed, sitesOf(typed));
      if (name !== "issue") return;
      yield RECORD;
      const site = addressOf(childText(element, "host"));
      if (site) named.add(site.host, [siteOf(site)]);
      const target = site ? siteOf(site) : (sitesOf(typed)[0] ?? null);
      yield { type: "result", tool, target, ...site, ...resultOf(element) };
    };
  },
};

function resultOf(issue: XmlElement): Unplaced {
  const text = (name: string) => childText(issue, name);
  const prose = (...names: string[]) =>
    joined(names.map((name) => htmlText(text(name))));
  const exchange = child(issue, "requestresponse");
  const request = child(exchange, "request");
  const sent = messageOf(request);
  const title = text("name");
  const path = text("path") ?? "";
  const items = childTexts(child(issue, "issueDetailItems"), "issueDetailItem");

  return {
    rule: text("type"),
    location: joined([text("host"), path], ""),
    // As in `/search [q parameter]`.
    parameter: textOf(text("location")?.replace(path, ""))?.replace(
      /^\[(.*?)(?: parameter)?\]$/,
      "$1",
    ),
    method: textOf(request?.attributes.method) ?? methodOf(sent),
    variant: text("type") === EXTENSION_TYPE ? title : undefined,
    differsBy: text("issueDetail"),
    title,
    severity: severityNamed(text("severity")),
    description: prose("issueDetail", "issueBackground"),
    remediation: prose("remediationDetail", "remediationBackground"),
    evidence: [
      joined(items, "\n"),
      sent,
      messageOf(child(exchange, "response")),
    ],
    references: [text("references")?.replaceAll("&amp;", "&")],
    weakness: weaknessIn(text("vulnerabilityClassifications")),
    cves: cvesIn(title),
  };
}

function messageOf(element: XmlElement | undefined) {
  if (element?.attributes.base64 !== "true") return element?.text;
  return Buffer.from(element.text, "base64").toString();
}
