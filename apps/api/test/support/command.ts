import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

// The built command, so `npm run build` comes first.
const MAIN = fileURLToPath(
  new URL("../../../../dist/apps/api/main.js", import.meta.url),
);

const children = [];
afterEach(() =>
  Promise.all(
    children
      .splice(0)
      .map((child) => child.kill("SIGKILL") && once(child, "close")),
  ),
);

/** Resolves once a server is ready, or the command has exited. */
export function startRonda(words, settings) {
  const child = spawn(process.execPath, [MAIN, ...words], {
    env: { PORT: "0", ...settings },
  });
  children.push(child);
  let output = "";
  return new Promise((resolve) => {
    child.stderr.on("data", (text) => (output += text));
    child.stdout.on("data", (text) => {
      output += text;
      const [, url] = /ready at (\S+)/.exec(text) ?? [];
      if (url) resolve({ child, url, output: () => output });
    });
    child.on("close", (code) => resolve({ code, output }));
  });
}

export async function stopRonda({ child }) {
  child.kill("SIGTERM");
  expect(await once(child, "close")).toEqual([0, null]);
}
