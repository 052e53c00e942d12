import type { Program } from "@ronda/contract";

export function ChecklistPanel({ program }: { program: Program }) {
  void program;
  return null;
}
