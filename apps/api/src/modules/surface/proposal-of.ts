import { storableText, type AssetType } from "@ronda/domain";
import { isIP, isIPv6 } from "node:net";
import { digestOf } from "../../platform/digest";
import { targetKey } from "../reconcile/sighting-of";
import type { Discovery } from "../scans/observation";

const HOST_NAME = /^(?=.{1,253}$)(\*\.)?[\p{L}\p{N}_-]+(\.[\p{L}\p{N}_-]+)*$/u;
const WEB_SERVICE = /^(ssl\/)?(https?|www)\b/i;
/** Such a record names a mail or name server, and not a site. */
const SERVER_RECORD = /^(mx|ns|spf)$/i;
const SHORT = 100;

const short = (text: string | undefined) =>
  text ? storableText(text.slice(0, SHORT)) : null;

export type Proposal = NonNullable<ReturnType<typeof proposalOf>>;

/** A discovery as rows hold it. Null if it names no host: a certificate can hold any text. */
export function proposalOf(projectId: string, discovery: Discovery) {
  const host = discovery.host.toLowerCase().replace(/\.$/, "");
  const isAddress = isIP(host) && !host.includes("%");
  if (!isAddress && !HOST_NAME.test(host)) return null;

  const name = nameOf(host, discovery);
  const said = {
    projectId,
    tool: storableText(discovery.tool),
    target: targetKey(discovery.target),
    source: discovery.source,
    port: discovery.port ?? null,
    protocol: short(discovery.protocol),
    detail: short(discovery.detail),
  };
  return {
    item: {
      key: digestOf(`${projectId} ${name}`),
      name,
      host,
      assetType: assetTypeOf(host, discovery),
    },
    sighting: { id: digestOf(JSON.stringify([name, said])), ...said },
  };
}

function nameOf(host: string, { source, port, protocol = "tcp" }: Discovery) {
  if (source !== "service" || !port) return host;
  const place = `${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const transport = /^[a-z]{1,10}$/.test(protocol) ? protocol : "tcp";
  return transport === "tcp" ? place : `${place}/${transport}`;
}

function assetTypeOf(host: string, discovery: Discovery): AssetType {
  const { source, detail = "" } = discovery;
  if (host.startsWith("*.")) return "wildcard";
  if (source === "service") return WEB_SERVICE.test(detail) ? "web" : "network";
  return isIP(host) || SERVER_RECORD.test(detail) ? "network" : "web";
}
