import { useState } from "react";
import { readCookie, writeCookie } from "./cookies";

/** One of `choices`, kept in a cookie. The first is the default. */
export function useCookieChoice<Choice extends string>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
) {
  const [choice, setChoice] = useState(
    () => choices.find((one) => one === readCookie(name)) ?? choices[0],
  );

  function chooseNext() {
    const next = choices[choices.indexOf(choice) + 1] ?? choices[0];
    writeCookie(name, next);
    setChoice(next);
  }

  return [choice, chooseNext] as const;
}
