import type { Context } from "../../platform/context";

export async function installLibrary(ctx: Context) {
  void ctx;
}
