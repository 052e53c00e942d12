import type { Context } from "../../../platform/context";
import { ScanFailure } from "../../scans/observation";
import type { Watch } from "../../scans/watch-scan";
import type { Engine, EngineTarget } from "../engine";
import { writeEngineTarget } from "../engine-target";
import { findProgram } from "../external/program";
import { maskNucleiOutput } from "../external/mask-nuclei-output";
import { failIfUnreachable, readOutput } from "../external/read-output";
import { checkFrontPage } from "./front-page";
import { openGate } from "./gate";
import { PROGRAM, runNuclei } from "./run-nuclei";
import { TEXTS } from "./texts";

const TOOL = "Nuclei (Ronda)";

export const nuclei: Engine = {
  minutes: 60,
  needsRange: false,
  installed: (ctx) => findProgram(ctx, PROGRAM),

  async run(ctx, { target }, watch) {
    const site = await siteOf(ctx, target, watch).catch(failIfUnreachable);
    const doubtBefore = await checkFrontPage(ctx, site, watch);
    watch.log(TEXTS.starting(site.origin));
    const gate = await openGate(ctx, site);
    const output = await runNuclei(ctx, site, gate, watch).finally(gate.close);

    const { passed, failed, barred } = gate.counts;
    if (!passed) throw new ScanFailure(TEXTS.neverReached(site.host));
    const doubt = (await checkFrontPage(ctx, site, watch)) ?? doubtBefore;
    if (barred) watch.log(TEXTS.barred(barred));
    if (failed) watch.log(TEXTS.patchy(failed), { isWarning: true });
    if (doubt) watch.log(TEXTS.doubtful(doubt), { isWarning: true });

    const own = { tool: TOOL, target: site.origin };
    const seen = await readOutput(await maskNucleiOutput(ctx, output), own);
    const found = seen.filter(({ type }) => type !== "coverage");
    return failed || doubt ? found : [...found, { type: "coverage", ...own }];
  },
};

/** With no scheme, HTTPS if that answers, and else HTTP. */
async function siteOf(
  { outbound }: Context,
  target: EngineTarget,
  { signal }: Watch,
) {
  const { host } = target;
  const address = await outbound.addressOf(host, { signal });

  async function answering(scheme: "http" | "https") {
    const port = target.port ?? outbound.ports[scheme];
    const { origin } = new URL(writeEngineTarget({ host, port, scheme }));
    await outbound.request(origin, { verify: false, maxBytes: 0, signal });
    return { scheme, host, address, port, origin };
  }
  if (target.scheme) return answering(target.scheme);
  return answering("https").catch(() => answering("http"));
}
