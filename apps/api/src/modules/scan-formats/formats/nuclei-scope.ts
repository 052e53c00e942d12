import type { Coverage } from "../../scans/observation";
import { addressOf, siteOf, type Address } from "../address";
import { namedTargets } from "../named-targets";

const USUAL_PORTS = [443, 80];

const isUnusual = (port?: number) => !!port && !USUAL_PORTS.includes(port);
const familyOf = (port?: number) => (port ? `port ${port}` : "host");

/**
 * For a result that is not a site's, such as one of DNS or SSH. Its line may
 * name the template's port in place of the input's, so only a port other than
 * the matched one shows that the input was not the host itself.
 */
export const serviceScope = (input: Address, port?: number) =>
  isUnusual(input.port) && input.port !== port
    ? { target: siteOf(input) }
    : { target: input.host, family: familyOf(port) };

function targetsOf({ host, port }: Address): string[] {
  const ports = port ? [port] : USUAL_PORTS;
  const sites = ports.map((one) => siteOf({ host, port: one }));
  return isUnusual(port) ? sites : [host, ...sites];
}

/** Gathers the inputs that a file names. An unusual port speaks only for itself. */
export function nucleiCoverage(tool: string) {
  const named = namedTargets(tool);
  const services = new Map<string, Coverage>();

  function addService({ host, port }: Address) {
    if (!isUnusual(port)) return;
    const only = { families: [familyOf(port)] };
    const coverage: Coverage = { type: "coverage", tool, target: host, only };
    services.set(siteOf({ host, port }), coverage);
  }

  return {
    add(input: Address) {
      named.add(input.host, targetsOf(input));
      addService(input);
    },
    addFailure: named.addFailure,
    of(typed: string | null): Coverage[] {
      const address = addressOf(typed);
      const its = [typed ?? [], address ? targetsOf(address) : []].flat();
      const whole = named.coverage(typed, its);
      if (address && whole.some(({ target }) => target === typed))
        addService(address);
      return [...whole, ...services.values()];
    },
  };
}
