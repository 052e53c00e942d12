import {
  engagementEditorPath,
  isAssessment,
  programEditorPath,
  type ProgramType,
} from "@ronda/domain";

export function editorPathOf(
  audience: "company" | "internal",
  { _id, type }: { _id: string; type: ProgramType },
): string {
  const pathOf = isAssessment(type) ? engagementEditorPath : programEditorPath;
  return pathOf(audience, _id);
}
