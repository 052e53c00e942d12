import { Resolver } from "node:dns/promises";
import { withDeadline, type Limits } from "./deadline";
import { codeOf, OutboundError } from "./outbound-error";

const SECONDS = 8;
const ATTEMPTS = { timeout: 2000, tries: 3 };
/** No such name, no record of that type, and a name that cannot exist. */
const ABSENT = ["ENOTFOUND", "ENODATA", "EBADNAME"];

/** The names that RFC 2606 reserves, which demo data uses. */
const INVENTED = /(^|\.)(test|example|invalid|example\.(com|net|org))\.?$/i;

export type Dns = ReturnType<typeof openDns>;

/** Each lookup gives `[]` if there is no such record, and throws if it could not ask. */
export function openDns(
  servers: readonly string[],
  { asksOnlyRealNames = false } = {},
) {
  const lookup =
    <T>(ask: (resolver: Resolver, name: string) => Promise<T[]>) =>
    async (name: string, { signal, seconds = SECONDS }: Limits = {}) => {
      if (asksOnlyRealNames && INVENTED.test(name))
        throw new OutboundError("invented_name", name);
      const failure = (cause?: unknown) =>
        new OutboundError("dns_failure", name, cause);
      return withDeadline({ signal, seconds }, failure, async (signal) => {
        // One a question: it is cancelled alone, and remembers no old answer.
        const resolver = new Resolver(ATTEMPTS);
        if (servers.length) resolver.setServers(servers);
        signal.addEventListener("abort", () => resolver.cancel());
        try {
          return await ask(resolver, name);
        } catch (error) {
          if (ABSENT.includes(codeOf(error) ?? "")) return [];
          throw failure(error);
        }
      });
    };

  return {
    a: lookup((resolver, name) => resolver.resolve4(name)),
    aaaa: lookup((resolver, name) => resolver.resolve6(name)),
    /** A record that is split into strings comes joined. */
    txt: lookup(async (resolver, name) =>
      (await resolver.resolveTxt(name)).map((parts) => parts.join("")),
    ),
    caa: lookup((resolver, name) => resolver.resolveCaa(name)),
    mx: lookup((resolver, name) => resolver.resolveMx(name)),
    cname: lookup((resolver, name) => resolver.resolveCname(name)),
    ns: lookup((resolver, name) => resolver.resolveNs(name)),
  };
}
