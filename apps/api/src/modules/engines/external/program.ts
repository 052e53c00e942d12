import { execFile } from "node:child_process";
import { access, constants } from "node:fs/promises";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import type { Context } from "../../../platform/context";
import { addSeconds } from "../../../platform/time";
import { ScanFailure } from "../../scans/observation";

const MAX_MEGABYTES = 32;
const VERSION_MS = 10_000;
const REMEMBERED_SECONDS = 60;

export interface Program {
  name: string;
  command: keyof Context["config"]["programs"];
  versionArguments: string[];
}

interface RunOptions {
  signal: AbortSignal;
  env?: Record<string, string>;
  /** Hears both of its streams, as they are written. */
  onLine?(line: string): void;
}

type Installed = { path: string; version: string | null } | null;
const remembered = new Map<string, { until: Date; is: Promise<Installed> }>();

/** Null unless it is there and starts. */
export function findProgram(ctx: Context, program: Program) {
  const given = ctx.config.programs[program.command];
  const key = given ?? program.command;
  const known = remembered.get(key);
  if (known && known.until > ctx.now()) return known.is;

  const is = inspect(program, given).catch(() => null);
  remembered.set(key, { is, until: addSeconds(ctx.now(), REMEMBERED_SECONDS) });
  return is;
}

async function inspect(program: Program, given: string | undefined) {
  const path = given ?? (await onPath(program.command));
  if (!path) return null;
  const { stdout, stderr } = await execute(path, program.versionArguments, {
    signal: AbortSignal.timeout(VERSION_MS),
  });
  const version = /version:? v?(\d[\w.+-]{0,30})/i.exec(`${stdout}${stderr}`);
  return { path, version: version?.[1] ?? null };
}

async function onPath(command: string) {
  const folders = process.env.PATH?.split(delimiter).filter(isAbsolute) ?? [];
  for (const path of folders.map((folder) => join(folder, command))) {
    const isThere = await access(path, constants.X_OK).then(
      () => true,
      () => false,
    );
    if (isThere) return path;
  }
  return null;
}

/** Gives its standard output. Its errors are not shown: they name paths of the server. */
export async function runProgram(
  ctx: Context,
  program: Program,
  args: string[],
  options: RunOptions,
): Promise<Buffer> {
  const { name } = program;
  const installed = await findProgram(ctx, program);
  if (!installed)
    throw new ScanFailure({
      en: `${name} is not installed.`,
      id: `${name} tidak terpasang.`,
    });
  try {
    return (await execute(installed.path, args, options)).stdout;
  } catch (error) {
    options.signal.throwIfAborted();
    const { code, signal } = error as { code?: unknown; signal?: string };
    if (code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER")
      throw new ScanFailure({
        en: `${name} was stopped after writing more than ${MAX_MEGABYTES} MB.`,
        id: `${name} dihentikan karena keluarannya melebihi ${MAX_MEGABYTES} MB.`,
      });
    throw new ScanFailure({
      en: `${name} ended with an error (exit status ${code ?? signal}).`,
      id: `${name} berhenti karena galat (status keluar ${code ?? signal}).`,
    });
  }
}

function execute(path: string, args: string[], options: RunOptions) {
  const { signal, env, onLine } = options;
  const running = promisify(execFile)(path, args, {
    // No secret of ours, and no PATH on which to find a program that we did not pin.
    env: { HOME: homedir(), ...env },
    encoding: "buffer",
    maxBuffer: MAX_MEGABYTES * 1024 * 1024,
    killSignal: "SIGKILL",
    signal,
  });
  const { stdin, stdout, stderr } = running.child;
  stdin?.end();
  for (const input of [stdout, stderr])
    if (input && onLine) createInterface({ input }).on("line", onLine);
  return running;
}
