import type { Localized } from "@ronda/domain";
import type { Context } from "../../../platform/context";
import { ScanFailure } from "../../scans/observation";
import type { Watch } from "../../scans/watch-scan";
import { isDenied } from "../built-in/blocked";
import { detourOf } from "../built-in/detour";
import { isSamePlace, type Place } from "../built-in/place";
import { openProber } from "../built-in/prober";
import { openSite } from "../built-in/survey";
import { whyUnavailable } from "../built-in/unavailable";

const PACE = { pauseMs: 0, seconds: 10 };

/**
 * Nuclei is as silent about a site that is down or shuts it out as about a sound
 * one. This fails the scan of the first, and says why to doubt the second.
 */
export async function checkFrontPage(
  ctx: Context,
  place: Place,
  { signal }: Watch,
): Promise<Localized | null> {
  const mayVisit = async (next: Place) => isSamePlace(next, place);
  const prober = openProber(ctx, { ...PACE, signal, mayVisit });
  const site = await openSite(prober, place, { isOwner: true });
  if (site.failure) throw new ScanFailure(site.failure.text);
  const page = site.replies.at(-1);
  const outage = page && !isDenied(page) && whyUnavailable(page);
  if (outage) throw new ScanFailure(outage);
  return site.doubt ?? detourOf(site);
}
