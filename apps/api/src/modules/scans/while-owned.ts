import type { Context } from "../../platform/context";
import { isOwned } from "../ownership/require-owned";
import { ScanFailure } from "./observation";
import type { Watch } from "./watch-scan";

/** Stops the scan once no stored proof or range covers this name or address. */
export function whileOwned(
  ctx: Context,
  watch: Watch,
  companyId: string,
  host: string,
) {
  watch.keepChecking(async () => {
    if (await isOwned(ctx, companyId, host)) return;
    throw new ScanFailure({
      en: `It was stopped, because no proved domain or approved range covers ${host} any more. Nothing was changed.`,
      id: `Dihentikan karena ${host} tidak lagi tercakup domain yang terbukti atau rentang yang disetujui. Tidak ada yang diubah.`,
    });
  });
}
