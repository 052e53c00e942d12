import type { Program } from "@ronda/contract";

export function ProfilingPanel({ program }: { program: Program }) {
  void program;
  return null;
}
