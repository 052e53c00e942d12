export function draftPath(programId: string, draftId: string): string {
  return `/dg/program/report/${programId}/${draftId}`;
}
