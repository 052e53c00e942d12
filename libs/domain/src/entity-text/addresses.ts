import ipaddr from "ipaddr.js";
import { parse } from "tldts";
import { ENTITY_LIMITS } from "../entity";

const IPV4 = /^(?:::ffff:)?(\d{1,3}(?:\.\d{1,3}){3})(?::\d{1,5}|\/32)?$/i;
const IPV6 = /^\[?([\da-f:.]{2,45})(?:%[\w.-]{1,32})?(?:\](?::\d{1,5})?)?$/i;

/** Without its port or zone, and an IPv4-mapped address as IPv4. */
export function readAddress(text: string): string | null {
  const [, four] = IPV4.exec(text) ?? [];
  if (four) return readOctets(four.split("."));
  const [, six] = IPV6.exec(text) ?? [];
  if (!six?.includes(":") || !ipaddr.IPv6.isValid(six)) return null;
  return ipaddr.process(six).toString();
}

/** Some logs pad every octet to three digits. Any other leading zero may mean octal. */
function readOctets(octets: string[]): string | null {
  const isPadded = octets.every((octet) => octet.length === 3);
  const isValid = octets.every(
    (octet) => +octet <= 255 && (isPadded || `${+octet}` === octet),
  );
  return isValid ? octets.map(Number).join(".") : null;
}

const LABELS = /^(?:[\w-]{1,63}\.)*(?!\d+$)[\w-]{1,63}$/;
/** Not with the ␀ that stands for a NUL, which Punycode would hide. */
const INTERNATIONAL = /^(?!.*␀)[\w.\P{ASCII}-]+$/u;

/** In lower-case ASCII, so that a look-alike shows as `xn--…`, and without a final dot. */
export function readDnsName(text: string): string | null {
  if (text.length > ENTITY_LIMITS.name) return null;
  const ascii = /^[\w.-]+$/.test(text) ? text.toLowerCase() : punycodeOf(text);
  const name = ascii.replace(/\.$/, "");
  return name.length < ENTITY_LIMITS.name && LABELS.test(name) ? name : null;
}

function punycodeOf(text: string): string {
  const url = `http://${text}`;
  return INTERNATIONAL.test(text) && URL.canParse(url)
    ? new URL(url).hostname
    : "";
}

const FILE =
  /\.(?:7z|apk|aspx?|bat|bin|cmd|conf|csv|dat|dll|doc[mx]?|elf|eml|exe|gif|gz|hta|html?|img|ini|iso|jar|jpe?g|js|json|jsp|lnk|log|msi|pdf|php|png|ppt[mx]?|ps1|rar|rtf|scr|svg|sys|tar|tmp|txt|vbs|xls[mx]?|xml|ya?ml)$/i;
/** Real top-level domains, which after a single name are more often a file's ending. */
const FILE_OR_DOMAIN = /^[^.]+\.(?:cab|md|mov|one|py|sh|so|zip)$/;
const RESERVED = /\.(?:example|invalid|test)$/;

export const isFileName = (text: string) => FILE.test(text);

/** Whether a name can be taken for a domain when nothing else says that it is one. */
export function isPlainlyDomain(name: string): boolean {
  if (FILE_OR_DOMAIN.test(name)) return false;
  return (
    RESERVED.test(name) || !!parse(name, { extractHostname: false }).isIcann
  );
}
