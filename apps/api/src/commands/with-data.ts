import { fieldErrorsOf } from "@ronda/contract";
import { join } from "node:path";
import type { z } from "zod";
import { openInstallation } from "../modules/installation/open-installation";
import { readConfig } from "../platform/config";
import { openContext, type Context } from "../platform/context";
import { StartupError } from "../platform/startup-error";

/** The bundle is dist/apps/api/main.js, beside the built portals. */
export const BUILT_APPS = join(import.meta.dirname, "..");

export function openData({ isDemo = false } = {}): Promise<Context> {
  const migrations = join(BUILT_APPS, "api", "migrations");
  return openContext(readConfig(process.env, { isDemo }), migrations);
}

/** Runs one of the operator's commands, and prints what it says. */
export async function withData(command: (ctx: Context) => Promise<string>) {
  const ctx = await openData();
  try {
    await openInstallation(ctx);
    console.log(await command(ctx));
  } finally {
    await ctx.close();
  }
}

export function readOption<Value>(
  name: string,
  schema: z.ZodType<Value>,
  given: string,
): Value {
  const { data, error } = schema.safeParse(given, { reportInput: true });
  if (!error) return data;
  const [problem] = fieldErrorsOf(error, "en");
  throw new StartupError(`${name} is wrong. ${problem?.message}`);
}
