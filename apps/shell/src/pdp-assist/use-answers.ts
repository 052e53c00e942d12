import { GivenPdpAnswers } from "@ronda/contract";
import type { PdpAnswer, PdpAnswers, PdpDuty } from "@ronda/domain";
import { tabMemory, useUnloadWarning } from "@ronda/views";
import { useState } from "react";

const memory = tabMemory<PdpAnswers>("pdp-answers");

/** Answers that a reload does not lose. Where it would, the browser asks first. */
export function useAnswers() {
  const [answers, setAnswers] = useState<PdpAnswers>(
    () => GivenPdpAnswers.safeParse(memory.read()).data ?? {},
  );
  const [isAtRisk, setIsAtRisk] = useState(false);
  useUnloadWarning(isAtRisk);

  function answer(duty: PdpDuty, given: PdpAnswer) {
    const next = { ...answers, [duty]: given };
    setAnswers(next);
    setIsAtRisk(!memory.write(next));
  }

  function clear() {
    memory.erase();
    setAnswers({});
    setIsAtRisk(false);
  }

  return { answers, answer, clear };
}
