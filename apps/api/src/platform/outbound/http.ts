import { once } from "node:events";
import {
  request,
  type IncomingHttpHeaders,
  type IncomingMessage,
} from "node:http";
import type { Socket } from "node:net";
import type { Limits } from "./deadline";
import { OutboundError } from "./outbound-error";

const MAX_BYTES = 256 * 1024;
const MAX_HEADER_BYTES = 64 * 1024;
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface RequestOptions extends Limits {
  method?: "GET" | "HEAD" | "OPTIONS" | "POST";
  body?: string;
  /** Names in lower case. They also go wherever `follow` allows. */
  headers?: Record<string, string>;
  /** The body is cut here. With 0 it is not waited for. */
  maxBytes?: number;
  /** A redirect that this does not allow is the answer. By default none is followed. */
  follow?(url: URL): boolean | Promise<boolean>;
  /** False takes any certificate, and old versions of TLS. */
  verify?: boolean;
}

export interface Hop {
  url: URL;
  status: number;
  /** `set-cookie` is a list. */
  headers: IncomingHttpHeaders;
}

export interface Answer extends Hop {
  /** As sent: compression is not asked for, and never undone. */
  body: Buffer;
  /** It reached `maxBytes`, so there may have been more. */
  isCut: boolean;
  /** Those that were followed to get here, in order. */
  redirects: Hop[];
}

/** With no brackets around an IPv6 address. */
export const hostOf = (url: URL) => url.hostname.replace(/^\[|\]$/g, "");

export const isWebUrl = ({ protocol }: URL) => /^https?:$/.test(protocol);

/** Where an answer redirects to, if that is a web address. */
export function redirectOf({ url, status, headers }: Hop): URL | null {
  if (!REDIRECTS.includes(status) || !headers.location) return null;
  const next = URL.parse(headers.location, url.href);
  return next && isWebUrl(next) ? next : null;
}

async function send(socket: Socket, url: URL, options: RequestOptions) {
  // With no agent, no proxy from the environment applies.
  const sent = request({
    createConnection: () => socket,
    method: options.method,
    path: url.pathname + url.search,
    maxHeaderSize: MAX_HEADER_BYTES,
    signal: options.signal,
    headers: {
      accept: "*/*",
      "accept-encoding": "identity",
      ...options.headers,
      host: url.host,
    },
  });
  sent.on("error", () => {});
  // After a 101 that nobody asked for, Node closes the request with no error.
  sent.on("close", () => sent.emit("error", new Error("Closed")));
  const [response] = await once(sent.end(options.body), "response");
  return response as IncomingMessage;
}

async function readUpTo(response: IncomingMessage, maxBytes: number) {
  const chunks: Buffer[] = [];
  let size = 0;
  if (maxBytes > 0) {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size >= maxBytes) break;
    }
  }
  const body = Buffer.concat(chunks, Math.min(size, maxBytes));
  return { body, isCut: size >= maxBytes };
}

/** Each hop has a connection of its own, so each passes the guard. */
export async function fetchAnswer(
  open: (url: URL) => Promise<Socket>,
  first: URL,
  options: RequestOptions,
): Promise<Answer> {
  const redirects: Hop[] = [];
  for (let url = first; redirects.length <= MAX_REDIRECTS;) {
    const host = hostOf(url);
    const broken = (cause: unknown) => {
      throw new OutboundError("connection_failed", host, cause);
    };
    const socket = await open(url);
    try {
      const response = await send(socket, url, options).catch(broken);
      const { statusCode: status = 0, headers } = response;
      const hop = { url, status, headers };
      const next = redirectOf(hop);
      if (!next || !(await options.follow?.(next))) {
        const { maxBytes = MAX_BYTES } = options;
        const content = await readUpTo(response, maxBytes).catch(broken);
        // A body of no stated length also ends when the deadline closes its socket.
        options.signal?.throwIfAborted();
        return { ...hop, ...content, redirects };
      }
      redirects.push(hop);
      url = next;
    } finally {
      socket.destroy();
    }
  }
  throw new OutboundError("too_many_redirects", hostOf(first));
}
