import type { Program, ProgramAction } from "@ronda/contract";

/** The tabs that need an allowed action, in their order. */
const GATES = {
  engagement: "read_engagement",
  submissions: "read_submissions",
  summary: "read_summary",
  scans: "read_scans",
  checklist: "read_checklist",
  profiling: "read_profiling",
  report: "read_reports",
  changes: "read_versions",
  guardians: "read_members",
  credentials: "read_credentials",
  leaderboard: "read_leaderboard",
  share: "read_disclosure_kit",
} satisfies Record<string, ProgramAction>;

export type OpenTab = "policy" | "scope" | "thanks";
export type ProgramTab = OpenTab | keyof typeof GATES;

/** The tabs that the program's own answer fills, which a visitor has too. */
export function openTabsOf(program: Program): OpenTab[] {
  const tabs: OpenTab[] = ["scope"];
  if (program.policy && program.type !== "profile") tabs.unshift("policy");
  if (program.thanks.length > 0) tabs.push("thanks");
  return tabs;
}

/** The tabs that the server has something for. The first one opens. */
export function tabsOf(program: Program): ProgramTab[] {
  if (program.unmet_requirements.length > 0) return [];
  const gated = Object.keys(GATES) as (keyof typeof GATES)[];
  return [
    ...openTabsOf(program),
    ...gated.filter(
      (tab) =>
        program.allowed_actions.includes(GATES[tab]) && !isIdle(program, tab),
    ),
  ];
}

/** Profiling yields entries, though the API takes findings for it too. */
function isIdle({ type, summary }: Program, tab: ProgramTab) {
  const isOfFindings = tab === "submissions" || tab === "summary";
  return isOfFindings && type === "profile" && summary.total_report === 0;
}
