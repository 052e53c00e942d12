import { redirectOf } from "../../../platform/outbound/http";
import { OutboundError } from "../../../platform/outbound/outbound-error";
import { cookiesOf } from "./set-cookie";
import { placeOf } from "./place";
import type { Prober, Reply } from "./prober";

const MAX_REDIRECTS = 8;
const ACCEPT = "text/html, */*;q=0.8";

export interface Visit {
  /** Each redirect, then what it led to. The last is a redirect if it was out of bounds. */
  replies: Reply[];
  /** Why it did not get to the end. */
  failure: OutboundError | null;
}

/** As a browser would: some sites redirect until their cookie comes back. */
export async function visit(prober: Prober, first: URL): Promise<Visit> {
  const replies: Reply[] = [];
  try {
    for (let url = first; replies.length <= MAX_REDIRECTS;) {
      const reply = await prober.get(url, headersFor(url, replies));
      replies.push(reply);
      const next = redirectOf(reply);
      if (!next || !(await prober.mayVisit(placeOf(next, prober.ports))))
        return { replies, failure: null };
      url = next;
    }
    throw new OutboundError("too_many_redirects", first.hostname);
  } catch (error) {
    if (error instanceof OutboundError) return { replies, failure: error };
    throw error;
  }
}

function headersFor({ origin }: URL, earlier: Reply[]) {
  const cookie = cookiesOf(earlier.filter(({ url }) => url.origin === origin))
    .map(({ name, value }) => `${name}=${value}`)
    .join("; ");
  return { accept: ACCEPT, ...(cookie && { cookie }) };
}
