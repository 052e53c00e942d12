import type { Program } from "@ronda/contract";

export type ProgramTab = "policy" | "scope" | "submissions" | "summary";

/** The tabs that the server's answer has something for. The first one opens. */
export function tabsOf(program: Program): [ProgramTab, ...ProgramTab[]] {
  const tabs: ReturnType<typeof tabsOf> = ["scope"];
  if (program.policy && program.type !== "profile") tabs.unshift("policy");
  if (program.allowed_actions.includes("read_submissions"))
    tabs.push("submissions");
  if (program.allowed_actions.includes("read_summary")) tabs.push("summary");
  return tabs;
}
