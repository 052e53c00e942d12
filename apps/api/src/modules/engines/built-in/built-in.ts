import type { Engine } from "../engine";
import type { Pace } from "./prober";
import { scanTarget } from "./scan-target";

const POLITE: Pace = { pauseMs: 200, seconds: 10 };

export const builtIn: Engine = {
  minutes: 15,
  needsRange: false,
  installed: async () => ({ version: null }),
  run: (ctx, order, watch) => scanTarget(ctx, order, watch, POLITE),
};
