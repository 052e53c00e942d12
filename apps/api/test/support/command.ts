import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

// The built command, so `npm run build` comes first.
const MAIN = fileURLToPath(
  new URL("../../../../dist/apps/api/main.js", import.meta.url),
);

const [ofThisTest, ofThisFile] = [[], []];
const kill = (children) =>
  Promise.all(
    children
      .splice(0)
      .map((child) => child.kill("SIGKILL") && once(child, "close")),
  );
afterEach(() => kill(ofThisTest));
afterAll(() => kill(ofThisFile));

/** Resolves once a server or worker is ready, or the command has exited. */
export function startRonda(words, settings, { isKept = false } = {}) {
  const child = spawn(process.execPath, [MAIN, ...words], {
    env: { PORT: "0", ...settings },
  });
  (isKept ? ofThisFile : ofThisTest).push(child);
  let [output, stderr] = ["", ""];
  // It throws on a line that is not JSON.
  const log = () =>
    stderr
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return new Promise((resolve) => {
    child.stderr.on("data", (text) => {
      output += text;
      stderr += text;
    });
    child.stdout.on("data", (text) => {
      output += text;
      const [isReady, url] = /is ready(?: at (\S+))?/.exec(text) ?? [];
      if (isReady) resolve({ child, url, output: () => output, log });
    });
    child.on("close", (code) => resolve({ code, output }));
  });
}

export async function stopRonda({ child }) {
  child.kill("SIGTERM");
  expect(await once(child, "close")).toEqual([0, null]);
}
