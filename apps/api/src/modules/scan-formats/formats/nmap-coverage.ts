import type { Coverage } from "../../scans/observation";
import { portOf, shortText } from "../values";
import type { XmlElement } from "../xml-element";
import { scriptResults } from "./nmap-scripts";

type Ranges = NonNullable<Coverage["ports"]>;
type Port = { port?: number; protocol?: string };

export interface ScannedHost {
  open: Port[];
  /** Its closed ports, which were scanned even if the file lists no ranges. */
  listed: Ranges;
}

/** `vulners` looks versions up. Any other script tests the service. */
const KINDS = ["lookup", "test"] as const;
type Kind = (typeof KINDS)[number];

/** These cannot tell that a port is open. */
const BLIND_SCANS = ["ack", "fin", "null", "xmas", "maimon"];

const kindOf = ({ attributes }: XmlElement): Kind =>
  attributes.id === "vulners" ? "lookup" : "test";

/** Each port has its own, so a script's results go with the port when that closes. */
const familyOf = (kind: Kind, { port, protocol }: Port) =>
  port ? `${kind} ${port}/${protocol}` : kind;

export const scriptFamily = (script: XmlElement, at: Port) =>
  familyOf(kindOf(script), at);

/** Gathers which ports a run scanned, and which kinds of script it ran. */
export function nmapCoverage(tool: string) {
  const ranges: Ranges = [];
  const seen = new Set<Kind>();

  return {
    addRanges({
      type = "",
      protocol,
      services = "",
    }: XmlElement["attributes"]) {
      if (BLIND_SCANS.includes(type)) return;
      for (const range of services.split(",")) {
        const [first, last = first] = range.split("-");
        const from = first === "0" ? 1 : portOf(first);
        const to = portOf(last);
        if (from && to)
          ranges.push({ protocol: shortText(protocol) ?? "tcp", from, to });
      }
    },
    saw(script: XmlElement) {
      const kind = kindOf(script);
      if (!seen.has(kind) && scriptResults(script).length) seen.add(kind);
    },
    of(target: string, host: ScannedHost, args = ""): Coverage {
      const asked = kindsAskedFor(args);
      const idle = KINDS.filter((kind) => !asked[kind] && !seen.has(kind));
      return {
        type: "coverage",
        tool,
        target,
        ports: ranges.length ? ranges : host.listed,
        except: idle.flatMap((kind) =>
          [{}, ...host.open].map((at) => familyOf(kind, at)),
        ),
      };
    },
  };
}

/** Scripts that only describe a service. To ask for them is to ask for no test. */
const DESCRIPTIVE = /^(default|version|banner|ssl-cert|http-title)$/;

function kindsAskedFor(args: string): Record<Kind, boolean> {
  const names = [...args.matchAll(/-script[= ]("[^"]*"|\S+)/g)].flatMap(
    ([, list = ""]) => list.replaceAll('"', "").split(","),
  );
  const isLookup = (name: string) => name.includes("vulners");
  const hasLookup = (name: string) =>
    isLookup(name) || /^(vuln|safe|external|all)$/.test(name);
  const knowsVersions = / -(A|s[A-Z]*V)/.test(args);
  return {
    lookup: knowsVersions && names.some(hasLookup),
    test: names.some((name) => !isLookup(name) && !DESCRIPTIVE.test(name)),
  };
}
