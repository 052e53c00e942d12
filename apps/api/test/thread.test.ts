import { fileURLToPath } from "node:url";
import { openThread } from "../src/platform/printer/thread";

const SCRIPT = fileURLToPath(
  new URL("support/busy-thread.mjs", import.meta.url),
);

function threadWith(limits) {
  return openThread(SCRIPT, {
    seconds: 100,
    heapMegabytes: 32,
    ...limits,
  });
}

test("a task that never ends is refused", async () => {
  const { run, close } = threadWith({ seconds: 0.2 });
  await expect(run("spin")).rejects.toMatchObject({ status: 413 });
  await close();
});

test("a task that runs out of memory is refused, and the next one runs", async () => {
  const { run, close } = threadWith({});
  await expect(run("hoard")).rejects.toMatchObject({ status: 413 });
  await expect(run("fail")).rejects.toMatchObject({ message: "Failed" });
  expect(await run("echo")).toBe("echo");
  await close();
});
