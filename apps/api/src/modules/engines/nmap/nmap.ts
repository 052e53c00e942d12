import { isIPv6 } from "node:net";
import type { Context } from "../../../platform/context";
import { isApprovedAddress } from "../../ownership/require-owned";
import { ScanFailure, type Observation } from "../../scans/observation";
import type { Watch } from "../../scans/watch-scan";
import { whileOwned } from "../../scans/while-owned";
import type { Engine, EngineOrder } from "../engine";
import { findProgram, runProgram, type Program } from "../external/program";
import { failIfUnreachable, readOutput } from "../external/read-output";

const TOOL = "Nmap (Ronda)";
const PROGRAM: Program = {
  name: "Nmap",
  command: "nmap",
  versionArguments: ["--version"],
};

const PROGRESS = /<taskprogress task="([^"]+)".*? percent="([\d.]+)"/;
/** `-Pn` calls any address up. Only a port that opened or refused shows that it is. */
const ANSWERED = /<(state|extraports) state="(open|closed)"/;

export const nmap: Engine = {
  minutes: 20,
  needsRange: true,
  installed: (ctx) => findProgram(ctx, PROGRAM),

  async run(ctx, order, watch) {
    const { host, port } = order.target;
    const address = await approvedAddress(ctx, order, watch);
    whileOwned(ctx, watch, order.companyId, address);
    watch.log(port ? TEXTS.onePort(address, port) : TEXTS.commonPorts(address));

    const output = await runProgram(ctx, PROGRAM, argumentsFor(address, port), {
      signal: watch.signal,
      onLine(line) {
        const [, task, percent] = PROGRESS.exec(line) ?? [];
        const before = task === "Connect Scan" ? 0 : 50;
        if (task) watch.progress(before + Number(percent) / 2);
      },
    });
    if (!ANSWERED.test(String(output)))
      throw new ScanFailure(TEXTS.silent(host));

    // With the host as the target, its coverage's ports decide what closes.
    const seen = await readOutput(output, { tool: TOOL, target: host });
    const open = seen.filter(({ type }) => type === "discovery");
    watch.log(TEXTS.found(open.length));
    return seen.map((one) => underName(one, host, address));
  },
};

/** DNS may answer otherwise than when the caller checked, so this answer is checked too. */
async function approvedAddress(
  ctx: Context,
  { target: { host }, companyId }: EngineOrder,
  { signal }: Watch,
) {
  const address = await ctx.outbound
    .addressOf(host, { signal })
    .catch(failIfUnreachable);
  if (await isApprovedAddress(ctx, companyId, address)) return address;
  throw new ScanFailure(TEXTS.outside(host));
}

function argumentsFor(address: string, port: number | null) {
  return [
    ["-sT", "-sV", "--version-light", "-Pn", "-n", "--unprivileged"],
    ["--max-rate", "50", "--stats-every", "2s", "-oX", "-"],
    port ? ["-p", String(port)] : ["--top-ports", "1000"],
    isIPv6(address) ? ["-6"] : [],
    address,
  ].flat();
}

/** Nmap was given only the address. The name is what stays the same between scans. */
function underName(one: Observation, host: string, address: string) {
  if (one.type === "result") return { ...one, host, aliases: [address] };
  return one.type === "discovery" ? { ...one, host } : one;
}

const TEXTS = {
  onePort: (address: string, port: number) => ({
    en: `Nmap is probing port ${port} of ${address}.`,
    id: `Nmap memeriksa port ${port} di ${address}.`,
  }),
  commonPorts: (address: string) => ({
    en: `Nmap is probing the 1,000 most common TCP ports of ${address}.`,
    id: `Nmap memeriksa 1.000 port TCP yang paling umum di ${address}.`,
  }),
  found: (count: number) => ({
    en: `Open ports: ${count}.`,
    id: `Port terbuka: ${count}.`,
  }),
  silent: (host: string) => ({
    en: `${host} did not answer on any port that was probed.`,
    id: `${host} tidak menjawab di satu pun port yang diperiksa.`,
  }),
  outside: (host: string) => ({
    en: `The address of ${host} is not in a range that staff have approved.`,
    id: `Alamat ${host} tidak termasuk rentang yang disetujui staf.`,
  }),
};
