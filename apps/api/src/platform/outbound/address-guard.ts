import ipaddr from "ipaddr.js";
import { isIP } from "node:net";

/** The rest of IPv6 is unassigned or special, whatever a library calls it. */
const GLOBAL_IPV6 = "2000::/3";

/** `range` is an address or a CIDR block. IPv4 and IPv6 never match each other. */
export function isInRange(address: string, range: string): boolean {
  const ip = ipaddr.parse(address);
  const fullLength = range.includes(":") ? 128 : 32;
  const block = ipaddr.parseCIDR(
    range.includes("/") ? range : `${range}/${fullLength}`,
  );
  return ip.kind() === block[0].kind() && ip.match(block);
}

function isPublic(address: string): boolean {
  const ip = ipaddr.parse(address);
  if (ip.range() !== "unicast") return false;
  return ip.kind() === "ipv4" || isInRange(address, GLOBAL_IPV6);
}

/** Public unicast, or in a range that the operator allows. */
export function mayConnectTo(address: string, allowed: readonly string[]) {
  // Unlike ipaddr.js, Node takes no octal, hexadecimal or short form.
  if (!isIP(address) || !ipaddr.isValid(address)) return false;
  return (
    isPublic(address) || allowed.some((range) => isInRange(address, range))
  );
}
