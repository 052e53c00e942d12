import type { Tone } from "../theme";

const TONES: Tone[] = ["primary", "info", "success", "secondary", "warning"];

/** Nearly every Indonesian company's name starts with one of these. */
const LEGAL_FORM = /^(PT|CV)\.?\s+/;

/** The initials that stand for a name, and the tone that it always gets. */
export function monogramOf(name: string): { initials: string; tone: Tone } {
  const words = name.replace(LEGAL_FORM, "").match(/[\p{L}\p{N}]+/gu) ?? ["?"];
  const initials = words.slice(0, 2).map(([first]) => first);
  const hash = [...name].reduce(
    (total, letter) => (total * 31 + letter.charCodeAt(0)) % 9973,
    0,
  );
  return {
    initials: initials.join("").toUpperCase(),
    tone: TONES[hash % TONES.length] ?? "neutral",
  };
}
