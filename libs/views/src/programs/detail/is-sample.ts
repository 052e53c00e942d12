import { SAMPLE_PROGRAM_ID } from "@ronda/domain";

/** Whether an id stands for the read-only sample program. */
export function isSample(id: string): boolean {
  return id.includes(SAMPLE_PROGRAM_ID);
}
