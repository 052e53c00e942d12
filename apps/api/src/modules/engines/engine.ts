import type { Context } from "../../platform/context";
import type { Observation } from "../scans/observation";
import type { Watch } from "../scans/watch-scan";

/** One host. With a port, no other port of it is touched. */
export interface EngineTarget {
  /** A name in lower-case ASCII, or an IP address with no brackets. */
  host: string;
  port: number | null;
  /** Null if it was given without one. */
  scheme: "http" | "https" | null;
}

export interface Engine {
  /** Its time limit. */
  minutes: number;
  /** It probes a machine rather than a site, so a domain's proof is not enough. */
  needsRange: boolean;
  /** Null if it is not installed. */
  installed(ctx: Context): Promise<{ version: string | null } | null>;
  /** The caller has checked that the target is owned. Throws a `ScanFailure` if it is unreachable. */
  run(ctx: Context, order: EngineOrder, watch: Watch): Promise<Observation[]>;
}

export interface EngineOrder {
  target: EngineTarget;
  companyId: string;
}
