import { ENTITY_LIMITS } from "../entity";
import { storableText } from "../visible-text";
import { readAddress, readDnsName } from "./addresses";
import { refang, refangPath } from "./defang";

// A URL's head runs to its path. A defanged one has slashes in brackets, and `\.`.
const HEAD =
  /^(?:[^/?#\\]{1,16}?(?::\/\/[\])}]?|:[\])}]\/\/|\[\/\/\]|\[\/\]\[\/\]))?(?:\\\.|(?!\[\/\])[^/?#\\])*/;
const PARTS =
  /^(?:([a-z][a-z\d+-]*):\/\/)?(?:([^\s/]*)@)?(\[[^\]]*\]|[^:@]*)(?::(\d{1,5}))?$/i;

const DEFAULT_PORTS = new Set(["http:80", "https:443", "ftp:21"]);

interface Url {
  value: string;
  /** Empty where none was written: none is made up. */
  scheme: string;
  host: string;
}

/**
 * Scheme, host and port get their standard spelling. What follows is evidence,
 * and stays as it was unless the URL came defanged.
 */
export function readUrl(text: string): Url | null {
  const [written = ""] = HEAD.exec(text) ?? [];
  const head = refang(written);
  const tail = text.slice(written.length).replace(/^\[\/\]/, "/");
  const path = head === written ? tail : refangPath(tail);

  const [, given = "", user, name = "", digits] = PARTS.exec(head) ?? [];
  const scheme = given.toLowerCase();
  const host = readHost(name, scheme);
  if (!host || Number(digits) > 65_535) return null;
  if (!scheme && (user !== undefined || !isPathOn(host, path))) return null;

  const port = digits && `:${Number(digits)}`;
  const value = storableText(
    [
      scheme && `${scheme}://`,
      user && `${user}@`,
      host,
      DEFAULT_PORTS.has(scheme + port) ? "" : port,
      /^[/\\]/.test(path) ? path : `/${path}`,
    ].join(""),
  );
  return value.length > ENTITY_LIMITS.url ? null : { value, scheme, host };
}

function readHost(name: string, scheme: string): string | null {
  const address = readAddress(name);
  if (address) return address.includes(":") ? `[${address}]` : address;
  // `http://3221225985/` and `http://0xc0000201/` hide an address from the eye.
  const url = `http://${name}`;
  if (scheme && /^(?:\d+|0x[\da-f]+)$/i.test(name) && URL.canParse(url))
    return new URL(url).hostname;
  return readDnsName(name);
}

/** Not `and/or`, nor the range `192.0.2.0/24`. */
function isPathOn(host: string, path: string): boolean {
  const isRange = /^\/\d{1,3}$/.test(path) && !!readAddress(host);
  return host.includes(".") && path.startsWith("/") && !isRange;
}
