import { useEffect } from "react";

const watched: string[] = [];

/** Fires `change` when `watchedProgram` may have another answer. */
export const watching = new EventTarget();

export const watchedProgram = () => watched.at(-1) ?? null;

/** Keeps a program's checklists current, as teammates mark them, while mounted. */
export function useLiveChecklists(programId: string): void {
  useEffect(() => {
    watched.push(programId);
    watching.dispatchEvent(new Event("change"));
    return () => {
      watched.splice(watched.indexOf(programId), 1);
      watching.dispatchEvent(new Event("change"));
    };
  }, [programId]);
}
