import { actorOf } from "../modules/accounts/accounts.queries";
import { createCompany } from "../modules/accounts/create-company";
import { createUser } from "../modules/accounts/create-user";
import { markAllRead } from "../modules/notifications/mark-read";
import {
  COMPANIES,
  DEMO_PASSWORD,
  emailOf,
  GUARDIANS,
  STAFF,
  UNVERIFIED,
} from "./people";
import type { Stage } from "./stage";

const JOINED_DAYS_AGO = 380;
const LAST_READ_DAYS_AGO = 3;

const account = (handle: string, fullName: string) => ({
  email: emailOf(handle),
  password: DEMO_PASSWORD,
  fullName,
  isEmailVerified: true,
  isOnboarded: true,
});

export function stagePeople(stage: Stage): void {
  stage.at(JOINED_DAYS_AGO, async (ctx) => {
    const cast = async (handle: string, id: string) =>
      stage.cast(handle, await actorOf(ctx, id));

    for (const { handle, fullName, role } of STAFF) {
      await cast(
        handle,
        await createUser(ctx, { ...account(handle, fullName), role }),
      );
    }
    for (const { handle, fullName, username } of GUARDIANS) {
      const id = await createUser(ctx, {
        ...account(handle, fullName),
        role: "guardian",
        username,
        isKycVerified: !UNVERIFIED.includes(handle),
      });
      await cast(handle, id);
    }
    for (const { handle, fullName, name } of COMPANIES) {
      const hasAll = handle === "company";
      const { ownerId } = await createCompany(
        ctx,
        { name, hasScan: hasAll, hasIncidentResponse: hasAll },
        account(handle, fullName),
      );
      await cast(handle, ownerId);
    }
  });

  stage.at(LAST_READ_DAYS_AGO, async (ctx) => {
    for (const actor of stage.everyone()) await markAllRead(ctx, actor);
  });
}
