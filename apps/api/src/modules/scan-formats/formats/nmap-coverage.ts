import type { Coverage } from "../../scans/observation";
import { portOf, shortText } from "../values";
import type { XmlElement } from "../xml-element";
import { scriptsAskedFor } from "./nmap-asked-scripts";
import { SCRIPT_CATEGORIES } from "./nmap-script-categories";

type Ranges = NonNullable<Coverage["ports"]>;
type Port = { port?: number; protocol?: string };

export interface ScannedHost {
  open: Port[];
  /** Its closed ports, which were scanned even if the file lists no ranges. */
  listed: Ranges;
  /** By family, whether each script that wrote about it ran to its end. */
  scripts: Map<string, boolean>;
}

/** These cannot tell that a port is open. */
const BLIND_SCANS = ["ack", "fin", "null", "xmas", "maimon"];

const SMB_SCRIPT = /^(smb2?|samba)-/;

const idOf = ({ attributes }: XmlElement) =>
  shortText(attributes.id) ?? "script";
const hostFamily = (id: string) => `host ${id}`;

export const scriptFamily = (script: XmlElement) =>
  script.parent?.name === "hostscript"
    ? hostFamily(idOf(script))
    : idOf(script);

/** Gathers which ports a run scanned, and which scripts it ran. */
export function nmapCoverage(tool: string) {
  const ranges: Ranges = [];
  const seen = new Set<string>();
  let asked: string[] | undefined;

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
    saw(script: XmlElement, { scripts }: ScannedHost) {
      const family = scriptFamily(script);
      const hasFailed = /^\s*ERROR:/.test(script.attributes.output ?? "");
      scripts.set(family, !hasFailed && scripts.get(family) !== false);
      // Each host repeats this list, so it is kept to a known length.
      const id = idOf(script);
      if (!hasFailed && SCRIPT_CATEGORIES.has(id)) seen.add(id);
    },
    of(target: string, host: ScannedHost, args = ""): Coverage {
      asked ??= scriptsAskedFor(args);
      const ports = ranges.length ? ranges : host.listed;
      const ran = [...asked, ...seen];
      const onHost = ran.filter(hostScriptsServed(ports, host)).map(hostFamily);
      const families = [
        ...new Set([...ran, ...onHost, ...host.scripts.keys()]),
      ].filter((family) => host.scripts.get(family) !== false);
      // On a port that is no longer open, every script's results go with it.
      const only = { families, on: host.open };
      return { type: "coverage", tool, target, ports, only };
    },
  };
}

/** SMB's scripts use port 445, or else 139. Any other might need any port. */
function hostScriptsServed(ports: Ranges, { open }: ScannedHost) {
  const has = (from: number, to = from) =>
    ports.some(
      (one) => one.protocol === "tcp" && one.from <= from && to <= one.to,
    );
  const hasAll = has(1, 65_535);
  const hasSmb =
    open.some(({ port, protocol }) => port === 445 && protocol === "tcp") ||
    (has(445) && has(139));
  return (id: string) => (SMB_SCRIPT.test(id) ? hasSmb : hasAll);
}
