import type { ProofCheck, ProofMethod } from "@ronda/contract";
import type { Localized } from "@ronda/domain";
import type { Context } from "../../platform/context";
import { redirectOf, type Answer } from "../../platform/outbound/http";
import { OutboundError } from "../../platform/outbound/outbound-error";
import type { DomainRow } from "./ownership.table";
import { PROOF_TEXTS as TEXTS } from "./proof-texts";

const FILE_LIMITS = { maxBytes: 1024, seconds: 8 };
/** Any other refusal may be an outage or a firewall. */
const GONE = [404, 410];

interface Verdict {
  outcome: ProofCheck["outcome"];
  text: Localized;
  /** Nothing listens there, as on a site with only one of HTTP and HTTPS. */
  isClosed?: boolean;
}
export type Look = Verdict & { method: ProofMethod };

/** A name of its own, since an alias can have no TXT record beside it. */
export const recordNameOf = (domain: string) => `_ronda.${domain}`;

/** The token is not in it, so no page can echo its way to a proof. */
export const fileUrlOf = (domain: string, scheme = "https") =>
  `${scheme}://${domain}/.well-known/ronda-verification.txt`;

const found = (text: Localized): Verdict => ({ outcome: "found", text });
const absent = (text: Localized): Verdict => ({ outcome: "absent", text });

function failed(error: unknown): Verdict {
  if (!(error instanceof OutboundError)) throw error;
  const { reason, text } = error;
  if (reason === "no_such_host") return absent(text);
  return {
    outcome: "unknown",
    text,
    isClosed: reason === "connection_refused",
  };
}

async function lookInDns(ctx: Context, { name, token }: DomainRow) {
  const at = recordNameOf(name);
  const records = await ctx.outbound.dns.txt(at);
  // Some DNS panels keep the quotes that others require.
  if (records.some((text) => text.trim().replace(/^"(.*)"$/, "$1") === token))
    return found(TEXTS.recordFound(at));
  return absent(records.length ? TEXTS.otherRecords(at) : TEXTS.noRecord(at));
}

function judgeFile(url: string, answer: Answer, token: string): Verdict {
  const { status, body, isCut } = answer;
  if (redirectOf(answer)) return absent(TEXTS.leadsAway(url));
  if (status !== 200) {
    const outcome = GONE.includes(status) ? "absent" : "unknown";
    return { outcome, text: TEXTS.status(url, status) };
  }
  return !isCut && body.toString().trim() === token
    ? found(TEXTS.fileFound(url))
    : absent(TEXTS.otherContent(url));
}

async function lookForFile(ctx: Context, { name, token }: DomainRow) {
  const follow = ({ host }: URL) => host === name;
  const verdicts: Verdict[] = [];
  for (const url of [fileUrlOf(name), fileUrlOf(name, "http")]) {
    // A bad certificate is for the scan to report.
    const verdict = await ctx.outbound
      .request(url, { ...FILE_LIMITS, follow, verify: false })
      .then((answer) => judgeFile(url, answer, token), failed);
    if (verdict.outcome === "found") return verdict;
    verdicts.push(verdict);
  }
  return together(verdicts);
}

/** Absent only if every port that is open says so. */
function together(verdicts: Verdict[]): Verdict {
  const open = verdicts.filter(({ isClosed }) => !isClosed);
  const heard = open.length ? open : verdicts;
  const say = (language: keyof Localized) =>
    [...new Set(heard.map(({ text }) => text[language]))].join(" ");
  const isAbsent = heard.every(({ outcome }) => outcome === "absent");
  return {
    outcome: isAbsent ? "absent" : "unknown",
    text: { en: say("en"), id: say("id") },
  };
}

/** It waits for the network, so call it outside a transaction. */
export async function lookForProof(
  ctx: Context,
  domain: DomainRow,
  method: ProofMethod,
): Promise<Look> {
  const look = method === "dns" ? lookInDns : lookForFile;
  return { ...(await look(ctx, domain).catch(failed)), method };
}
