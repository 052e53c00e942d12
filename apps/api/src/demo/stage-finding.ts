import { NewFinding } from "@ronda/contract";
import type { AssetType, Language } from "@ronda/domain";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { storeFile } from "../modules/files/store-file";
import { fileUrl } from "../modules/files/files.presenter";
import { createFinding } from "../modules/findings/create-finding";
import { findProgram, scopesOf } from "../modules/programs/program-records";
import type { Actor } from "../platform/actor";
import type { Context } from "../platform/context";
import { descriptionOf } from "./documents";
import type { DemoProgram, DemoScope } from "./demo-program";
import type { Stage } from "./stage";
import type { Step, Who } from "./stories";
import { canPlay, takeStep } from "./take-step";
import { WRITE_UPS, type WriteUp } from "./write-ups";

export interface Setting {
  program: DemoProgram;
  handle: { id: string };
}

export interface FindingPlan extends Setting {
  reporter: string;
  daysAgo: number;
  /** With no story, it stays a draft. */
  story: Step[] | null;
  /** What it is about, where that is not left to chance. */
  copy?: { scope: DemoScope; writeUp: WriteUp };
  /** Of its write-up, where that is not left to chance. */
  language?: Language;
  /** The name of a picture beside this file, to attach. */
  screenshot?: string;
}

const KINDS: Partial<Record<AssetType, WriteUp["kind"]>> = {
  api: "api",
  android: "mobile",
  ios: "mobile",
};

/** Returns a handle whose id is set once the finding is written. */
export function stageFinding(stage: Stage, plan: FindingPlan): { id: string } {
  const { dice } = stage;
  const { program, reporter, story } = plan;
  const scope = plan.copy?.scope ?? dice.pick(program.scopes);
  const kind = KINDS[scope.asset_type] ?? "web";
  const writeUp =
    plan.copy?.writeUp ??
    dice.deal(
      WRITE_UPS.filter(
        (one) =>
          one.kind === kind &&
          one.language === (plan.language ?? one.language) &&
          canPlay(one, story),
      ),
    );
  const title = dice.deal(writeUp.titles);
  const admin = dice.pick(["admin", "admin", "superadmin"]);
  const cast: Record<Who, string> = {
    reporter,
    admin,
    company: program.owner,
    triager: program.triageBy === "company" ? program.owner : admin,
  };

  const finding = { id: "" };
  stage.at(plan.daysAgo, async (ctx) => {
    const actor = stage.actor(reporter);
    const fields = await fieldsOf(ctx, actor, plan, scope.name, writeUp);
    const status = story ? "submit" : "draft";
    finding.id = await createFinding(
      ctx,
      actor,
      NewFinding.parse({ ...fields, title, status }),
    );
  });

  let { daysAgo } = plan;
  for (const step of story ?? []) {
    daysAgo -= step.after * dice.between(0.4, 2);
    if (daysAgo <= 0) break;
    stage.at(daysAgo, (ctx) =>
      takeStep(ctx, stage.actor(cast[step.by]), finding.id, step, writeUp),
    );
  }
  return finding;
}

async function fieldsOf(
  ctx: Context,
  actor: Actor,
  { handle, screenshot }: FindingPlan,
  scopeName: string,
  writeUp: WriteUp,
) {
  const { versionId } = await findProgram(ctx, actor, handle.id);
  const scopes = await scopesOf(ctx, [versionId]);
  const host = scopeName
    .replace("*", "promo")
    .replace(/^example\.(\w+)\..*/, "api.$1.example");
  const content = descriptionOf(writeUp, host);

  const attach = async (name: string, bytes: Buffer) => {
    const { id } = await storeFile(ctx, actor, { name, bytes: [bytes] });
    content.blocks.push({
      type: "attaches",
      data: { file: { url: fileUrl(id) } },
    });
  };
  if (screenshot)
    await attach(
      screenshot,
      await readFile(join(import.meta.dirname, screenshot)),
    );
  if (writeUp.request)
    await attach(
      "request.txt",
      Buffer.from(writeUp.request.replaceAll("{host}", host)),
    );
  return {
    program: handle.id,
    asset: scopes.find(({ name }) => name === scopeName)?.assetId,
    target_url: `https://${host}${writeUp.path}`,
    weakness: writeUp.weakness,
    cvss_string: writeUp.vector,
    content,
    impact: writeUp.impact,
    remediation: writeUp.remediation,
  };
}
