import type { Program } from "@ronda/contract";

export function ExportWordButton({ program }: { program: Program }) {
  void program;
  return null;
}
