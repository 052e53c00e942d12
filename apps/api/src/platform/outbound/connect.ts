import { once } from "node:events";
import { connect, isIP, type Socket } from "node:net";
import { mayConnectTo } from "./address-guard";
import type { Limits } from "./deadline";
import type { Dns } from "./dns";
import { codeOf, OutboundError } from "./outbound-error";

/** Node's own 250 ms would give up on a distant server's first address. */
const MS_BEFORE_NEXT_ADDRESS = 2000;

export interface Network {
  dns: Dns;
  /** Addresses and ranges that the operator exempts from the guard. */
  allowed: readonly string[];
}

async function resolve(dns: Dns, host: string, limits?: Limits) {
  const answers = await Promise.allSettled([
    dns.a(host, limits),
    dns.aaaa(host, limits),
  ]);
  const found = answers.flatMap((answer) =>
    answer.status === "fulfilled" ? answer.value : [],
  );
  if (found.length) return found;
  const failed = answers.find((answer) => answer.status === "rejected");
  throw failed ? failed.reason : new OutboundError("no_such_host", host);
}

/** Those of a host's addresses that pass the guard, IPv4 first. */
export async function guardedAddresses(
  { dns, allowed }: Network,
  host: string,
  limits?: Limits,
): Promise<[string, ...string[]]> {
  const all = isIP(host) ? [host] : await resolve(dns, host, limits);
  const [first, ...rest] = all.filter((ip) => mayConnectTo(ip, allowed));
  if (!first) throw new OutboundError("refused_address", host);
  return [first, ...rest];
}

/** The only place where a socket is opened. It closes when `signal` aborts. */
export async function connectTo(
  network: Network,
  host: string,
  port: number,
  signal: AbortSignal,
): Promise<Socket> {
  const addresses = await guardedAddresses(network, host, { signal });
  signal.throwIfAborted();
  const choices = addresses.map((address) => ({
    address,
    family: isIP(address),
  }));
  const socket = connect({
    host,
    port,
    signal,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: MS_BEFORE_NEXT_ADDRESS,
    // DNS is not asked again, so it cannot answer differently.
    lookup: (_, __, answer) => process.nextTick(answer, null, choices),
  });
  // Whoever is waiting on the socket hears of an error. Later ones are moot.
  socket.on("error", () => {});
  try {
    await once(socket, "connect");
    return socket;
  } catch (error) {
    const isRefused = codeOf(error) === "ECONNREFUSED";
    const reason = isRefused ? "connection_refused" : "connection_failed";
    throw new OutboundError(reason, host, error);
  }
}
