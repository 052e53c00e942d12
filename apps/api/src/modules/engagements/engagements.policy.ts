import type { ProgramAction } from "@ronda/contract";
import {
  hasChecklist,
  isAdmin,
  isPentest,
  isPublished,
  stageOf,
  usesCredit,
} from "@ronda/domain";
import { allowedOf, can, isInsider, type Actor } from "../../platform/actor";
import type { ProgramRecord } from "../programs/program-records";

/** What an assessment adds to a program's actions. `isOnTeam`: a guardian who takes part. */
export function engagementActions(
  actor: Actor,
  program: ProgramRecord,
  isOnTeam: boolean,
): ProgramAction[] {
  const { type, status } = program;
  const stage = stageOf(program);
  const runsIt = isAdmin(actor.role) && can(actor, "program:manage");
  const signs =
    !!actor.companyId &&
    can(actor, "wallet:manage") &&
    can(actor, "program:read") &&
    !actor.impersonatorId;
  const readsWork = isPublished(status) && can(actor, "finding:read");
  const follows = readsWork && (isOnTeam || isInsider(actor));
  const works = isOnTeam && status === "open" && can(actor, "finding:submit");
  const readsReport = isPentest(type) && readsWork && isInsider(actor);
  const readsScans =
    type === "pva" &&
    status !== "draft" &&
    isInsider(actor) &&
    can(actor, "scan:read");

  return allowedOf({
    read_engagement: true,
    send_quote: runsIt && !usesCredit(type) && !isPublished(status),
    accept_quote: signs && stage === "quoted",
    assign: runsIt && stage === "testing",
    complete: runsIt && stage === "testing",
    cancel: runsIt && stage === "testing",
    read_checklist: hasChecklist(type) && follows,
    mark_checklist: hasChecklist(type) && works,
    manage_checklist: hasChecklist(type) && runsIt && stage === "testing",
    read_profiling: type === "profile" && follows,
    report_entry: type === "profile" && works,
    export_report: readsReport,
    export_word: readsReport && isAdmin(actor.role),
    read_reports: readsReport,
    publish_report: readsReport && runsIt && stage !== "cancelled",
    issue_certificate: readsReport && runsIt && stage === "completed",
    read_scans: readsScans,
    run_scans: readsScans && can(actor, "scan:run") && stage !== "cancelled",
  });
}
