import { TASK_PHASES, type TaskPhase } from "@ronda/domain";

export type Step = -1 | 1;

/** Past its neighbour or, at the edge of its phase, into the next one. */
export function placeAfterMove(phases: TaskPhase[], index: number, step: Step) {
  const phase = phases[index];
  if (!phase) return undefined;
  if (phases[index + step] === phase) return { index: index + step, phase };
  const next = TASK_PHASES[TASK_PHASES.indexOf(phase) + step];
  return next && { index, phase: next };
}

/** After the last task of its phase. */
export function placeForNew(phases: TaskPhase[], phase: TaskPhase): number {
  const rank = TASK_PHASES.indexOf(phase);
  return phases.filter((other) => TASK_PHASES.indexOf(other) <= rank).length;
}
