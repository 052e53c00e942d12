import { isIPv4, isIPv6 } from "node:net";
import type { EngineTarget } from "./engine";

const PARTS =
  /^(?:(https?):\/\/)?(\[[^\]]+\]|[^\s/\\?#@:%]+)(?::(\d{1,5}))?([/?#].*)?$/i;
/** The last label starts with a letter, or Nmap would read `10.0.0.1-9` as a range. */
const NAME = /^(?=.{1,253}$)(\w[\w-]{0,62}\.)*[a-z][a-z\d-]{0,62}$/;

/** A host, `host:port`, IP address or URL, as people type it. Its path is dropped. */
export function readEngineTarget(text: string): EngineTarget | null {
  const typed = text.trim();
  const parts = PARTS.exec(isIPv6(typed) ? `[${typed}]` : typed);
  const [, scheme, name = "", digits, path = ""] = parts ?? [];
  const host = readHost(name);
  const port = digits ? Number(digits) : null;
  const isRange = !scheme && isIPv4(name) && /^\/\d+$/.test(path);
  if (!host || isRange || port === 0 || (port ?? 0) > 65535) return null;
  if (!scheme) return { host, port, scheme: null };
  return { host, port, scheme: /s$/i.test(scheme) ? "https" : "http" };
}

export function writeEngineTarget({ host, port, scheme }: EngineTarget) {
  const name = isIPv6(host) && (scheme || port) ? `[${host}]` : host;
  return `${scheme ? `${scheme}://` : ""}${name}${port ? `:${port}` : ""}`;
}

function readHost(name: string): string | null {
  if (!URL.canParse(`http://${name}`)) return null;
  const host = new URL(`http://${name}`).hostname.replace(/\.$/, "");
  if (host.startsWith("[")) return host.slice(1, -1);
  // A URL reads `010.0.0.1` as 8.0.0.1, which is not what anyone meant.
  if (isIPv4(host)) return host === name ? host : null;
  return NAME.test(host) ? host : null;
}
