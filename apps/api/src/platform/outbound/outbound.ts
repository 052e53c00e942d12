import { X509Certificate } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Config } from "../config";
import { StartupError } from "../startup-error";
import { connectTo, guardedAddresses } from "./connect";
import { withDeadline, type Limits } from "./deadline";
import { openDns, type Dns } from "./dns";
import {
  fetchAnswer,
  hostOf,
  isWebUrl,
  type Answer,
  type RequestOptions,
} from "./http";
import { OutboundError } from "./outbound-error";
import {
  describeHandshake,
  openTls,
  type Handshake,
  type TlsVersions,
} from "./tls";

const SECONDS = 15;

/** The one way to reach an address that a user gave. It fails with an `OutboundError`. */
export interface Outbound {
  /** Where a URL that names no port connects. Tests replace them. */
  ports: { http: number; https: number };
  userAgent: string;
  dns: Dns;
  /** An address that passes the guard, for a tool that makes its own connections. */
  addressOf(host: string, limits?: Limits): Promise<string>;
  request(url: string | URL, options?: RequestOptions): Promise<Answer>;
  /** Takes any certificate. If no version is shared, the reason is `tls`. */
  handshake(
    host: string,
    port: number,
    options?: TlsVersions & Limits,
  ): Promise<Handshake>;
}

async function readCa(path: string): Promise<string> {
  try {
    const pem = await readFile(path, "utf8");
    new X509Certificate(pem);
    return pem;
  } catch {
    throw new StartupError(
      "The setting RONDA_OUTBOUND_CA_FILE is wrong. Give a readable file of PEM certificates.",
    );
  }
}

function inTime<T>(
  host: string,
  { signal, seconds = SECONDS }: Limits,
  work: (signal: AbortSignal) => Promise<T>,
) {
  const late = () => new OutboundError("timeout", host);
  return withDeadline({ signal, seconds }, late, work);
}

export async function openOutbound(config: Config): Promise<Outbound> {
  const { allowed, dnsServers, caFile } = config.outbound;
  // Demo data must cause no question to leave the machine.
  const asksOnlyRealNames = config.isDemo && dnsServers.length === 0;
  const network = { allowed, dns: openDns(dnsServers, { asksOnlyRealNames }) };
  const secure = openTls(caFile ? await readCa(caFile) : null);

  async function open(url: URL, verify: boolean, signal: AbortSignal) {
    const host = hostOf(url);
    const scheme = url.protocol === "https:" ? "https" : "http";
    const port = Number(url.port || outbound.ports[scheme]);
    const socket = await connectTo(network, host, port, signal);
    return scheme === "https" ? secure(socket, host, { verify }) : socket;
  }

  const outbound: Outbound = {
    ports: { http: 80, https: 443 },
    userAgent: `Ronda (+${config.publicUrl})`,
    dns: network.dns,

    addressOf: async (host, limits) =>
      (await guardedAddresses(network, host, limits))[0],

    async request(address, { verify = true, ...options } = {}) {
      const url = new URL(address);
      if (!isWebUrl(url)) throw new TypeError(`Not HTTP: ${url.protocol}`);
      const headers = { "user-agent": outbound.userAgent, ...options.headers };
      return inTime(hostOf(url), options, (signal) =>
        fetchAnswer((next) => open(next, verify, signal), url, {
          ...options,
          headers,
          signal,
        }),
      );
    },

    handshake: (host, port, { minVersion, maxVersion, ...limits } = {}) =>
      inTime(host, limits, async (signal) => {
        const socket = await connectTo(network, host, port, signal);
        const options = { verify: false, minVersion, maxVersion };
        return describeHandshake(await secure(socket, host, options), host);
      }),
  };
  return outbound;
}
