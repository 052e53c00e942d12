import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { WORKSPACE } from "../run.mjs";

export const PASSWORD = "Ronda-Demo-Malam-7";

/** @type {(() => void)[]} */
const cleanUps = [];
process.on("exit", () => cleanUps.forEach((cleanUp) => cleanUp()));

/**
 * Runs the built demo for as long as this process.
 *
 * @param {Record<string, string>} [settings]
 */
export async function startDemo(settings) {
  const folder = mkdtempSync(join(tmpdir(), "ronda-bench-"));
  const env = {
    PORT: "0",
    RONDA_DATA_DIR: folder,
    RONDA_RATE_LIMIT: "off",
    ...settings,
  };
  const launch = () =>
    spawn(process.execPath, ["dist/apps/api/main.js", "demo"], {
      cwd: WORKSPACE,
      env,
      // A line for each request is paid for, and not shown.
      stdio: [
        "ignore",
        "pipe",
        "RONDA_LOG_LEVEL" in env ? "ignore" : "inherit",
      ],
    });
  let server = launch();
  cleanUps.push(() => {
    server.kill("SIGKILL");
    rmSync(folder, { recursive: true, maxRetries: 3 });
  });

  async function address() {
    for await (const line of createInterface(server.stdout)) {
      const url = /^Ronda is ready at (\S+)/.exec(line)?.[1];
      if (url) return url;
    }
    throw new Error("The demo did not start");
  }

  const demo = {
    url: await address(),
    folder,
    async stop() {
      server.kill();
      await once(server, "exit");
    },
    /** On the same data, with fresh memory. */
    async restart() {
      await demo.stop();
      server = launch();
      demo.url = await address();
    },
    /** The most that the process has held, its threads included. Linux only. */
    peakMegabytes() {
      const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
      return Math.round(
        (Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6,
      );
    },
  };
  return demo;
}

/** @param {string} account */
export const loginOf = (account) => ({
  email: `${account}@ronda.test`,
  password: PASSWORD,
});

/** Well within a token's life: making thousands of findings takes longer. */
const RENEW_MS = 240_000;

/**
 * Calls the API as one of the demo's accounts: a POST if there is a body.
 *
 * @param {string} url
 * @param {string} account
 */
export function clientOf(url, account) {
  let [token, renewAt] = ["", 0];

  /** @type {(path: string, body?: object) => Promise<Response>} */
  async function send(path, body) {
    const isJson = body && !(body instanceof FormData);
    const response = await fetch(`${url}/api${path}`, {
      method: body ? "POST" : "GET",
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { "content-type": "application/json" }),
        "idempotency-key": crypto.randomUUID(),
      },
    });
    if (response.ok) return response;
    throw new Error(`${path}: ${response.status} ${await response.text()}`);
  }

  /** @type {typeof send} */
  async function request(path, body) {
    if (Date.now() > renewAt) {
      const signedIn = await send("/user/auth/sign-in", loginOf(account));
      token = (await signedIn.json()).data.access_token;
      renewAt = Date.now() + RENEW_MS;
    }
    return send(path, body);
  }

  /** @param {Parameters<typeof send>} call */
  const data = async (...call) => (await (await request(...call)).json()).data;
  return { request, data };
}
