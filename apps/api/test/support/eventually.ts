import { setTimeout } from "node:timers/promises";

/** Repeats `check` until it stops throwing. The bound is on a hung test, not on speed. */
export async function eventually(check) {
  for (let triesLeft = 900; ; triesLeft--) {
    try {
      return await check();
    } catch (error) {
      if (!triesLeft) throw error;
      await setTimeout(100);
    }
  }
}
