import type { Program } from "@ronda/contract";

export function ReportsPanel({ program }: { program: Program }) {
  void program;
  return null;
}
