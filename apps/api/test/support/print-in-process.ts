import print from "../../src/platform/printer/print-worker";

/** A thread cannot load TypeScript, so tests run its script in their own. */
export const openThread = () => ({ run: print, close: async () => {} });
