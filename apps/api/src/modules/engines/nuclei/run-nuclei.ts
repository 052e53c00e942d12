import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Context } from "../../../platform/context";
import { ScanFailure } from "../../scans/observation";
import type { Watch } from "../../scans/watch-scan";
import { runProgram, type Program } from "../external/program";
import type { Gate, Place } from "./gate";
import { TEXTS } from "./texts";

export const PROGRAM: Program = {
  name: "Nuclei",
  command: "nuclei",
  versionArguments: ["-disable-update-check", "-version"],
};

/** Templates that change, flood or guess at the target, or that ask someone else. */
const EXCLUDED_TAGS = [
  ["intrusive", "dos", "fuzz", "fuzzing", "bruteforce", "brute-force"],
  ["default-login", "creds-stuffing", "token-spray", "osint", "oast"],
].flat();

const ARGUMENTS = [
  ["-type", "http,ssl", "-exclude-tags", EXCLUDED_TAGS.join()],
  ["-disable-update-check", "-no-interactsh", "-disable-redirects"],
  ["-rate-limit", "20", "-concurrency", "10", "-payload-concurrency", "5"],
  ["-jsonl", "-omit-template", "-no-color", "-no-stdin"],
  ["-stats", "-stats-json", "-stats-interval", "2"],
].flat();

const PROGRESS = /^\{"duration":.*"percent":"(\d{1,3})"/;
const NO_TEMPLATES = /^\[FTL\].*no templates provided/;
/** Nuclei says this, and still exits with 0. */
const GAVE_UP = /^\[INF\] Skipped (\S+) from target list/;

/** Gives its output, if it ran every template. */
export async function runNuclei(
  ctx: Context,
  site: Place & { origin: string },
  gate: Gate,
  watch: Watch,
) {
  const { host, address, port, origin } = site;
  const spellings = [host, address].flatMap((name) => [
    `${name}:${port}`,
    `[${name}]:${port}`,
  ]);
  let failure: ScanFailure | undefined;

  function onLine(line: string) {
    const [, percent] = PROGRESS.exec(line) ?? [];
    const [, skipped = ""] = GAVE_UP.exec(line) ?? [];
    if (percent) watch.progress(Number(percent));
    if (NO_TEMPLATES.test(line)) failure = new ScanFailure(TEXTS.noTemplates);
    if (spellings.includes(skipped))
      failure = new ScanFailure(TEXTS.gaveUp(host));
  }

  const folder = await mkdtemp(join(tmpdir(), "ronda-nuclei-"));
  try {
    // Nuclei reads this in place of /etc/hosts, so it needs no DNS for the target.
    const hosts = join(folder, "hosts");
    await writeFile(hosts, `${address} ${host}\n`);
    const output = await runProgram(
      ctx,
      PROGRAM,
      ["-target", origin, "-proxy", gate.url, ...ARGUMENTS],
      {
        signal: watch.signal,
        env: { HOSTS_PATH: hosts, TMPDIR: folder },
        onLine,
      },
    ).catch((error) => Promise.reject(failure ?? error));
    if (failure) throw failure;
    return output;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
