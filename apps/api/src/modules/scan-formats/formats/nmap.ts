import { aliasesOf, hostOf } from "../address";
import { nmapFailed } from "../failures";
import { RECORD, type Found, type XmlFormat } from "../format";
import { joined, portOf, shortText } from "../values";
import { child, children, type XmlElement } from "../xml-element";
import { nmapCoverage, scriptFamily, type ScannedHost } from "./nmap-coverage";
import { certificateNames, scriptResults } from "./nmap-scripts";
import { openPortTitle } from "./open-port-title";

const tool = "Nmap";

interface Host extends ScannedHost {
  address?: string;
  /** The name that Nmap was given, which outlasts a change of address. */
  given?: string;
  names: unknown[];
  isUp: boolean;
  hasAnswered: boolean;
}

const newHost = (): Host => ({
  names: [],
  isUp: true,
  hasAnswered: true,
  open: [],
  listed: [],
  scripts: new Map(),
});

export const nmap: XmlFormat = {
  format: "nmap",
  roots: ["nmaprun"],
  containers: ["host", "ports"],
  start(typed) {
    const coverage = nmapCoverage(tool);
    let host = newHost();
    let namesHost = false;

    return function* (element) {
      const { name, attributes, parent } = element;
      const args = parent?.attributes.args;
      for (const script of children(element, "script"))
        coverage.saw(script, host);

      if (name === "scaninfo") coverage.addRanges(attributes);
      else if (name === "port") yield* readPort(element, host);
      else if (name === "hostscript") yield* readScripts(element, host);
      else if (name === "host") {
        const { target } = placeOf(host);
        namesHost = true;
        if (
          target &&
          host.isUp &&
          host.hasAnswered &&
          attributes.timedout !== "true"
        )
          yield coverage.of(target, host, args);
        host = newHost();
      } else if (name === "runstats") {
        const { exit, errormsg } = child(element, "finished")?.attributes ?? {};
        if (exit === "error") throw nmapFailed(shortText(errormsg));
        // With `--open`, a host that is up but has no open port is left out.
        const isUp = Number(child(element, "hosts")?.attributes.up) > 0;
        const target = hostOf(typed);
        if (target && isUp && !namesHost) yield coverage.of(target, host, args);
      } else if (parent?.name !== "nmaprun") describeHost(element, host);
    };
  },
};

function describeHost(element: XmlElement, host: Host) {
  const { name, attributes } = element;
  if (name === "status") {
    host.isUp = attributes.state === "up";
    // With `-Pn` every host is called up. Only a port's answer shows that it is.
    host.hasAnswered = attributes.reason !== "user-set";
  } else if (name === "extraports") {
    host.hasAnswered ||= attributes.state === "closed";
  } else if (name === "address" && attributes.addrtype !== "mac") {
    host.address ??= hostOf(attributes.addr);
    host.names.push(attributes.addr);
  } else if (name === "hostnames")
    for (const { attributes: one } of children(element, "hostname")) {
      if (one.type === "user") host.given ??= hostOf(one.name);
      host.names.push(one.name);
    }
}

function placeOf({ given, address, names }: Host) {
  const host = given ?? address;
  return {
    type: "result" as const,
    tool,
    target: host ?? null,
    host,
    aliases: aliasesOf(host, names),
    // One name may be scanned at several addresses.
    differsBy: given && address,
  };
}

function* readPort(element: XmlElement, host: Host): Generator<Found> {
  const port = portOf(element.attributes.portid);
  const protocol = shortText(element.attributes.protocol) ?? "tcp";
  const state = child(element, "state")?.attributes.state;
  host.hasAnswered ||= state === "open" || state === "closed";
  if (port && state === "closed")
    host.listed.push({ protocol, from: port, to: port });
  if (state !== "open") return;

  yield RECORD;
  const at = { port, protocol };
  const service = child(element, "service")?.attributes ?? {};
  const place = placeOf(host);
  host.open.push(at);
  yield {
    rule: "open-port",
    ...place,
    ...at,
    title: openPortTitle(port, protocol, service.name),
    severity: "informational",
    evidence: [
      joined([service.product, service.version, service.extrainfo], " "),
      children(element, "script")
        .map(({ attributes }) =>
          joined([attributes.id, attributes.output], ": "),
        )
        .join("\n"),
    ],
  };
  yield* readScripts(element, host, at);

  const { target } = place;
  if (!target || !port) return;
  const found = { type: "discovery", tool, target } as const;
  const detail = shortText(service.name);
  yield { source: "service", host: target, detail, ...found, ...at };
  for (const name of children(element, "script").flatMap(certificateNames))
    yield { source: "certificate", host: name, ...found };
}

function* readScripts(
  element: XmlElement,
  host: Host,
  at: Host["open"][number] = {},
): Generator<Found> {
  const place = placeOf(host);
  for (const script of children(element, "script"))
    for (const result of scriptResults(script))
      yield { ...place, ...at, ...result, family: scriptFamily(script) };
}
