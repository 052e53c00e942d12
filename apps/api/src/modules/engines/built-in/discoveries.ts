import type { Discovery } from "../../scans/observation";
import { spfRecords } from "./checks/spf";
import type { Prober } from "./prober";
import { hasAnswered, type Site } from "./site";

export type Find = Omit<Discovery, "type" | "tool" | "target">;

const MAX_NAMES = 200;
/** A name with a macro in it is no host. */
const SPF_HOST = /^[+?~-]?(?:(?:include|a|mx):|redirect=)([\w.-]+)(?:\/|$)/i;

export function findsOn(site: Site): Find[] {
  if (!hasAnswered(site)) return [];
  const { host, port, scheme, handshake } = site;
  const at = { port, protocol: "tcp" };
  // Node quotes a name that holds a comma, and no host's name does.
  const names = (handshake?.chain[0]?.subjectAltName ?? "")
    .split(", ")
    .flatMap((entry) => /^DNS:([\w*.-]+)$/.exec(entry)?.[1] ?? [])
    .slice(0, MAX_NAMES);
  return [
    { ...at, source: "service", host, detail: scheme },
    ...names.map((host): Find => ({ ...at, source: "certificate", host })),
  ];
}

export async function findsInDns(prober: Prober, name: string) {
  const byType = {
    CNAME: await prober.lookUp("cname", name),
    MX: (await prober.lookUp("mx", name)).map(({ exchange }) => exchange),
    NS: await prober.lookUp("ns", name),
    SPF: (await spfRecords(prober, name))
      .flatMap((record) => record.split(" "))
      .flatMap((term) => SPF_HOST.exec(term)?.[1] ?? []),
  };
  return Object.entries(byType).flatMap(([detail, hosts]) =>
    hosts
      // A domain that takes no mail has the root as its exchange.
      .filter((host) => host && host !== ".")
      .slice(0, MAX_NAMES)
      .map((host): Find => ({ source: "dns", host, detail })),
  );
}
