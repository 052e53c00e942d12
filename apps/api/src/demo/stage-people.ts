import { MAIL_TOPICS } from "@ronda/domain";
import { updateUser } from "../modules/accounts/account-records";
import type { UserRow } from "../modules/accounts/accounts.table";
import { actorOf } from "../modules/accounts/actors";
import { createCompany } from "../modules/accounts/create-company";
import { createUser, type NewUser } from "../modules/accounts/create-user";
import { markAllRead } from "../modules/notifications/mark-read";
import type { Context } from "../platform/context";
import {
  COMPANIES,
  emailOf,
  GUARDIANS,
  ON_THE_MAP,
  STAFF,
  SUSPENDED,
} from "./people";
import type { Stage } from "./stage";

export const JOINED_DAYS_AGO = 380;
const LAST_READ_DAYS_AGO = 3;

/** A year of notifications would bury the mailbox, so mail starts late. */
const MAILED_SINCE_DAYS_AGO = 0.5;

export function demoAccount(stage: Stage, handle: string, fullName: string) {
  return {
    email: emailOf(handle),
    passwordHash: stage.passwordHash,
    fullName,
    isEmailVerified: true,
    isOnboarded: true,
    mutedTopics: [...MAIL_TOPICS],
  } satisfies Partial<NewUser>;
}

export function stagePeople(stage: Stage): void {
  const join = (
    daysAgo: number,
    handle: string,
    create: (ctx: Context) => Promise<UserRow>,
  ) =>
    stage.at(daysAgo, async (ctx) =>
      stage.cast(handle, await actorOf(ctx, (await create(ctx)).id)),
    );

  for (const { handle, fullName, role } of STAFF) {
    join(JOINED_DAYS_AGO, handle, (ctx) =>
      createUser(ctx, { ...demoAccount(stage, handle, fullName), role }),
    );
  }

  for (const { handle, fullName, referredDaysAgo, ...guardian } of GUARDIANS) {
    const { username, city, experience, skills } = guardian;
    join(referredDaysAgo ?? JOINED_DAYS_AGO, handle, (ctx) =>
      createUser(ctx, {
        ...demoAccount(stage, handle, fullName),
        ...{ username, city, experience, skills },
        role: "guardian",
        referrerId: referredDaysAgo ? stage.actor("guardian").id : null,
      }),
    );
  }

  for (const [index, plan] of COMPANIES.entries()) {
    const { handle, fullName, site, ...profile } = plan;
    const company = {
      ...profile,
      website: `https://${site}.example`,
      address: `Jalan Contoh Raya No. ${index * 7 + 12}`,
      contactName: fullName,
      contactEmail: emailOf(handle),
      contactPhone: `+622155501${index}0`,
      hasScan: handle === "company",
      hasIncidentResponse: ON_THE_MAP.includes(handle),
    };
    join(JOINED_DAYS_AGO, handle, (ctx) =>
      createCompany(ctx, company, demoAccount(stage, handle, fullName)),
    );
  }

  stage.at(LAST_READ_DAYS_AGO, async (ctx) => {
    for (const actor of stage.everyone()) {
      await markAllRead(ctx, actor);
      if (actor.email === emailOf(SUSPENDED)) continue;
      await updateUser(ctx, actor.id, { lastSignedInAt: ctx.now() });
    }
  });
  stage.at(MAILED_SINCE_DAYS_AGO, async (ctx) => {
    for (const { id } of stage.everyone()) {
      await updateUser(ctx, id, { mutedTopics: [] });
    }
  });
}
