import { NewComment, NewFinding, StatusChange } from "@ronda/contract";
import { readCvss, writeCvss, type AssetType } from "@ronda/domain";
import { storeFile } from "../modules/files/store-file";
import { fileUrl } from "../modules/files/files.presenter";
import { addComment } from "../modules/findings/add-comment";
import { changeStatus } from "../modules/findings/change-status";
import { createFinding } from "../modules/findings/create-finding";
import { findFinding } from "../modules/findings/finding-records";
import { findProgram, scopesOf } from "../modules/programs/program-records";
import type { Actor } from "../platform/actor";
import type { Context } from "../platform/context";
import { descriptionOf } from "./documents";
import type { DemoProgram } from "./programs";
import type { Stage } from "./stage";
import type { Step, Who } from "./stories";
import { WRITE_UPS, type WriteUp } from "./write-ups";

export interface FindingPlan {
  program: DemoProgram;
  handle: { id: string };
  reporter: string;
  daysAgo: number;
  /** With no story, it stays a draft. */
  story: Step[] | null;
}

const KINDS: Partial<Record<AssetType, WriteUp["kind"]>> = {
  api: "api",
  android: "mobile",
  ios: "mobile",
};

export function stageFinding(stage: Stage, plan: FindingPlan): void {
  const { dice } = stage;
  const { program, reporter, story } = plan;
  const scope = dice.pick(program.scopes);
  const kind = KINDS[scope.assetType] ?? "web";
  const writeUp = dice.deal(
    WRITE_UPS.filter((one) => one.kind === kind && canPlay(one, story)),
  );
  const title = dice.deal(writeUp.titles);
  const admin = dice.pick(["admin", "admin", "superadmin"]);
  const cast: Record<Who, string> = {
    reporter,
    admin,
    company: program.owner,
    triager: program.triageBy === "company" ? program.owner : admin,
  };

  let id = "";
  stage.at(plan.daysAgo, async (ctx) => {
    const actor = stage.actor(reporter);
    const fields = await fieldsOf(ctx, actor, plan, scope.name, writeUp);
    const status = story ? "submit" : "draft";
    id = await createFinding(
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
      takeStep(ctx, stage.actor(cast[step.by]), id, step, writeUp),
    );
  }
}

async function fieldsOf(
  ctx: Context,
  actor: Actor,
  { handle }: FindingPlan,
  scopeName: string,
  writeUp: WriteUp,
) {
  const { versionId } = await findProgram(ctx, actor, handle.id);
  const scopes = await scopesOf(ctx, [versionId]);
  const host = scopeName
    .replace("*", "promo")
    .replace(/^example\.(\w+)\..*/, "api.$1.example");
  const content = descriptionOf(writeUp, host);

  if (writeUp.request) {
    const file = await storeFile(ctx, actor, {
      name: "request.txt",
      bytes: [Buffer.from(writeUp.request.replaceAll("{host}", host))],
    });
    content.blocks.push({
      type: "attaches",
      data: { file: { url: fileUrl(file.id) } },
    });
  }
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

async function takeStep(
  ctx: Context,
  actor: Actor,
  id: string,
  step: Step,
  { language, vector }: WriteUp,
) {
  if ("says" in step) {
    const { says, internal, needsInfo } = step;
    const comment = {
      content: says[language],
      internal,
      needs_info: needsInfo,
    };
    return addComment(ctx, actor, id, NewComment.parse(comment));
  }
  const written = step.reason?.[language];
  const request = {
    status:
      step.status === "same"
        ? (await findFinding(ctx, actor, id)).status
        : step.status,
    ...(step.verdict
      ? { reason: step.verdict, note: written }
      : { reason: written }),
    ...(step.lowersScore && { cvss_string: withHighPrivileges(vector) }),
  };
  return changeStatus(ctx, actor, id, StatusChange.parse(request));
}

function canPlay({ vector }: WriteUp, story: Step[] | null): boolean {
  const isLowered = story?.some((step) => "lowersScore" in step);
  return !isLowered || withHighPrivileges(vector) !== vector;
}

function withHighPrivileges(text: string): string {
  const { vector } = readCvss(text);
  return vector
    ? writeCvss({ ...vector, metrics: { ...vector.metrics, PR: "H" } })
    : text;
}
