import type { Program } from "@ronda/contract";

export function ExportPdfButton({ program }: { program: Program }) {
  void program;
  return null;
}
