import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findUser } from "../modules/accounts/account-records";
import { impersonate } from "../modules/impersonation/impersonate";
import { updateSettings } from "../modules/installation/settings";
import { decideKyc } from "../modules/kyc/decide-kyc";
import { submitKyc } from "../modules/kyc/submit-kyc";
import { setSuspension } from "../modules/office/oversee-account";
import { endSession } from "../modules/sessions/end-session";
import { startSession } from "../modules/sessions/start-session";
import { accessToken } from "../modules/sessions/tokens";
import { emailOf, GUARDIANS, SUSPENDED } from "./people";
import type { Stage } from "./stage";
import { JOINED_DAYS_AGO } from "./stage-people";
import { stageSite } from "./stage-site";

/** What staff did besides triage. */
export function stageOffice(stage: Stage): void {
  stage.at(JOINED_DAYS_AGO - 0.1, (ctx) =>
    updateSettings(ctx, stage.actor("superadmin"), {
      support_email: emailOf("support"),
    }),
  );
  stageSite(stage);
  stageIdentityChecks(stage);
  stage.at(20, (ctx) =>
    setSuspension(
      ctx,
      stage.actor("admin"),
      stage.actor(SUSPENDED).id,
      "Ran a flood of requests against a program after two warnings.",
    ),
  );
  stageImpersonation(stage);
}

function stageIdentityChecks(stage: Stage): void {
  // The build puts the picture beside the bundle.
  const document = readFileSync(join(import.meta.dirname, "specimen-card.png"));

  for (const [index, guardian] of GUARDIANS.entries()) {
    const { handle, fullName, kyc: status, referredDaysAgo } = guardian;
    if (status === "none") continue;
    const joined = referredDaysAgo ?? JOINED_DAYS_AGO;
    const daysAgo = status === "pending" ? 3.5 - index / 4 : joined - 1;
    let id = "";

    stage.at(daysAgo, async (ctx) => {
      ({ id } = await submitKyc(ctx, stage.actor(handle), {
        document,
        document_type: "ktp",
        legal_name: fullName,
        // No province has the code 00, so this is nobody's.
        number: `000000010190${1001 + index}`,
      }));
    });
    if (status === "pending") continue;
    const reason = "The photo is too blurred to read the number.";
    stage.at(daysAgo - 0.3, (ctx) =>
      decideKyc(ctx, stage.actor("admin"), id, { status, reason }),
    );
  }
}

function stageImpersonation(stage: Stage): void {
  const visitor = { ip: "192.0.2.24", userAgent: "", language: "en" } as const;
  let sessionId = "";

  stage.at(2, async (ctx) => {
    const admin = stage.actor("admin");
    const user = await findUser(ctx, admin.id);
    // It happened in the back-office, whichever API seeds it.
    const office = { ...ctx, config: { ...ctx.config, admitsStaff: true } };
    const { access_token } = await startSession(
      office,
      user,
      visitor,
      "password",
    );
    sessionId = (await accessToken.read(ctx, access_token))?.sid ?? "";
    await impersonate(
      ctx,
      { ...admin, sessionId },
      {
        user_id: stage.actor("viewer").id,
        reason: "She asked why she cannot see the program's budget.",
      },
    );
  });
  stage.at(1.99, (ctx) => endSession(ctx, sessionId, "signed_out"));
}
