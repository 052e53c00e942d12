import type { EngineState } from "@ronda/contract";
import { SCAN_ENGINES, type ScanEngine } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { builtIn } from "./built-in/built-in";
import type { Engine } from "./engine";
import { nmap } from "./nmap/nmap";
import { nuclei } from "./nuclei/nuclei";

export const ENGINES: Record<ScanEngine, Engine> = {
  ronda: builtIn,
  nmap,
  nuclei,
};

export function engineStates(ctx: Context): Promise<EngineState[]> {
  return Promise.all(
    SCAN_ENGINES.map(async (name) => {
      const engine = ENGINES[name];
      const installed = await engine.installed(ctx);
      return {
        engine: name,
        is_installed: !!installed,
        version: installed?.version ?? null,
        minutes: engine.minutes,
        needs_range: engine.needsRange,
      };
    }),
  );
}
