import type { Program } from "@ronda/contract";

export function ChecklistProgress({ program }: { program: Program }) {
  void program;
  return null;
}
