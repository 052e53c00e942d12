import type { Context } from "../../platform/context";
import type { Coverage, Discovery } from "../scans/observation";
import type { ScanRow } from "../scans/scans.table";

export async function recordSurface(
  ctx: Context,
  scan: ScanRow,
  discoveries: Discovery[],
  coverage: Coverage[],
) {
  void [ctx, scan, discoveries, coverage];
}
