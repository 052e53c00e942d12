import type { Decision } from "@ronda/domain";
import { formatDate, useLanguage } from "@ronda/ui";
import { useDetailTexts } from "./texts";

export function useDecisionText() {
  const say = useDetailTexts();
  const language = useLanguage();

  return (decision: Decision, until?: string | null) =>
    say(decision, {
      // With a time and no zone, it is the same day for every reader.
      day: until ? formatDate(new Date(`${until}T00:00`), language) : "",
    });
}
