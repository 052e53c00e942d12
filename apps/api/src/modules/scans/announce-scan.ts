import type { Context } from "../../platform/context";
import type { ScanRow } from "./scans.table";

export async function announceScan(ctx: Context, scan: ScanRow) {
  void [ctx, scan];
}
