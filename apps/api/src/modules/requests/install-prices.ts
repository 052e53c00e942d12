import type { Context } from "../../platform/context";

export async function installPrices(ctx: Context) {
  void ctx;
}
