import { sum } from "@ronda/domain";
import type { Tone } from "../theme";

const TONES: Tone[] = ["primary", "info", "success", "secondary", "warning"];

/** Nearly every Indonesian company's name starts with one of these. */
const LEGAL_FORM = /^(PT|CV)\.?\s+/;

/** The initials that stand for a name, and the tone that it always gets. */
export function monogramOf(name: string): { initials: string; tone: Tone } {
  const words = name.replace(LEGAL_FORM, "").match(/[\p{L}\p{N}]+/gu) ?? ["?"];
  const initials = words
    .slice(0, 2)
    .map(([first]) => first)
    .join("")
    .toUpperCase();
  const code = sum([...initials].map((letter) => letter.charCodeAt(0)));
  return { initials, tone: TONES[code % TONES.length] ?? "neutral" };
}
