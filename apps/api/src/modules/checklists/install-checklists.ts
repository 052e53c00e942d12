import type { Context } from "../../platform/context";

export async function installChecklists(ctx: Context) {
  void ctx;
}
