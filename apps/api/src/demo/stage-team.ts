import { grantOf } from "@ronda/domain";
import { actorOf } from "../modules/accounts/actors";
import { createUser } from "../modules/accounts/create-user";
import { invite } from "../modules/invitations/invite";
import { saveRole } from "../modules/team/change-role";
import { builtInRoleOf } from "../modules/team/role-records";
import { companyIdOf } from "../platform/actor";
import { emailOf, TEAM } from "./people";
import type { Stage } from "./stage";
import { demoAccount } from "./stage-people";

const ENGINEER = {
  name: "Engineer",
  permissions: (
    [
      "program:read",
      "finding:read",
      "finding:comment",
      "finding:fix",
      "file:*",
    ] as const
  ).map(grantOf),
};

export function stageTeam(stage: Stage): void {
  stage.at(12, async (ctx) => {
    const owner = stage.actor("company");
    const companyId = companyIdOf(owner);
    for (const { handle, fullName, jobTitle } of TEAM) {
      const companyRoleId =
        handle === "engineer"
          ? await saveRole(ctx, owner, ENGINEER)
          : (await builtInRoleOf(ctx, companyId, handle)).id;
      const { id } = await createUser(ctx, {
        ...demoAccount(stage, handle, fullName),
        ...{ jobTitle, companyId, companyRoleId },
        role: "company",
      });
      stage.cast(handle, await actorOf(ctx, id));
    }
  });

  stage.at(0.2, (ctx) => {
    const owner = stage.actor("company");
    return invite(ctx, owner, emailOf("newcomer"), async () => ({
      role: "company",
      companyRole: await builtInRoleOf(ctx, companyIdOf(owner), "viewer"),
    }));
  });
}
