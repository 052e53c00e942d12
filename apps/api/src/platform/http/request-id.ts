import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { BlockList, isIPv6 } from "node:net";

export const REQUEST_ID_HEADER = "x-request-id";

const WELL_FORMED = /^[\w-]{8,64}$/;

const familyOf = (address: string) => (isIPv6(address) ? "ipv6" : "ipv4");

/** A trusted proxy's id is kept, so that its log and ours can be joined. */
export function requestIdsBehind(trustedProxies: string[]) {
  const proxies = new BlockList();
  for (const range of trustedProxies) {
    const [address = "", bits] = range.split("/");
    if (bits) proxies.addSubnet(address, Number(bits), familyOf(address));
    else proxies.addAddress(address, familyOf(address));
  }

  return ({ headers, socket }: IncomingMessage): string => {
    const given = headers[REQUEST_ID_HEADER];
    if (typeof given !== "string" || !WELL_FORMED.test(given))
      return randomUUID();
    const peer = socket.remoteAddress ?? "";
    return proxies.check(peer, familyOf(peer)) ? given : randomUUID();
  };
}
