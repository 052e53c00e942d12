import print from "../../src/platform/printer/print-worker";

/** A thread cannot load TypeScript, so tests run its script in their own. */
export const openThreads = () => ({ run: print, close: async () => {} });
