import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../../../platform/context";
import type { Dns } from "../../../platform/outbound/dns";
import type { Answer } from "../../../platform/outbound/http";
import type { TlsVersions } from "../../../platform/outbound/tls";
import { placeOf, type Place } from "./place";

export interface Pace {
  /** Between the end of one connection and the start of the next. */
  pauseMs: number;
  /** For one request, handshake or DNS question. */
  seconds: number;
}

interface Bounds extends Pace {
  signal: AbortSignal;
  /** Asked of each redirect. */
  mayVisit(place: Place): Promise<boolean>;
}

export interface Reply extends Pick<Answer, "url" | "status" | "headers"> {
  place: Place;
  text: string;
}

export type Prober = ReturnType<typeof openProber>;

/** All that the checks send goes through this. They await each call, so one is open at a time. */
export function openProber({ outbound, now }: Context, bounds: Bounds) {
  const { pauseMs, seconds, signal, mayVisit } = bounds;
  const limits = { seconds, signal };
  const pause = () => sleep(pauseMs, null, { signal });

  return {
    now,
    mayVisit,
    ports: outbound.ports,

    /** Follows no redirect. A bad certificate is a result, so it bars nothing. */
    async get(url: URL, sent?: Record<string, string>): Promise<Reply> {
      await pause();
      const options = { ...limits, headers: sent, verify: false };
      const { status, headers, body } = await outbound.request(url, options);
      const text = new TextDecoder().decode(body);
      const place = placeOf(url, outbound.ports);
      return { url, place, status, headers, text };
    },

    async handshake({ host, port }: Place, versions?: TlsVersions) {
      await pause();
      return outbound.handshake(host, port, { ...limits, ...versions });
    },

    lookUp: <Type extends keyof Dns>(type: Type, name: string) =>
      outbound.dns[type](name, limits) as ReturnType<Dns[Type]>,
  };
}
