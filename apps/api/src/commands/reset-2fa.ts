import { Email } from "@ronda/contract";
import { holdersOf } from "../modules/accounts/addresses";
import { resetTwoFactor } from "../modules/two-factor/change-two-factor";
import type { Context } from "../platform/context";
import { StartupError } from "../platform/startup-error";
import { readOption } from "./with-data";

export async function resetTwoFactorByAddress(
  ctx: Context,
  given: string,
): Promise<string> {
  const email = readOption("--email", Email, given);
  const { account } = await holdersOf(ctx, email);
  if (!account) throw new StartupError(`${email} has no account.`);
  await resetTwoFactor(ctx, null, account);
  return `${email} has no second factor now, and is signed out everywhere.`;
}
