import { ALERT_LIMITS, type Localized } from "@ronda/domain";
import { PROBLEMS } from "./problems";

const MAX_LENGTH = ALERT_LIMITS.recordKilobytes * 1024;

/** Where the object at `start` ends, or zero if that cannot be told, and why it must not be parsed. */
export function measureRecord(
  text: string,
  start: number,
): { end: number; problem?: Localized } {
  let depth = 0;
  let isTooDeep = false;
  let isInString = false;
  let hasRunOn = false;
  const excessAt = (at: number) => {
    if (at - start > MAX_LENGTH) return PROBLEMS.tooLong;
    return isTooDeep ? PROBLEMS.tooDeep : undefined;
  };

  let at = start;
  for (; at < text.length; at++) {
    const character = text[at];
    if (character === "\n") {
      // Stopping here keeps a file of unclosed lines from being read over and over.
      if (isInString || excessAt(at)) break;
      hasRunOn ||= text[at + 1] === "{";
    } else if (character === '"') isInString = !isInString;
    else if (character === "\\" && text[at + 1] !== "\n") at++;
    else if (isInString) continue;
    else if (character === "{" || character === "[") {
      if (++depth > ALERT_LIMITS.recordDepth) isTooDeep = true;
    } else if ((character === "}" || character === "]") && --depth === 0) {
      return { end: at + 1, problem: excessAt(at) };
    }
  }
  // An unclosed line runs on into the next records, whose size is not its own.
  return { end: 0, problem: (!hasRunOn && excessAt(at)) || PROBLEMS.cutShort };
}
