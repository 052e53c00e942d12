import type { Reply } from "./prober";
import { splitPair } from "./split-pair";

export interface Cookie {
  name: string;
  /** It may be a session, so it is never stored. */
  value: string;
  /** By their names in lower case. */
  attributes: Map<string, string>;
  reply: Reply;
}

/** The last of each name. One with no name is left out: its value would pass for one. */
export function cookiesOf(replies: Reply[]): Cookie[] {
  const cookies = new Map<string, Cookie>();
  for (const reply of replies) {
    for (const header of reply.headers["set-cookie"] ?? []) {
      const [pair = "", ...rest] = header.split(";");
      const [name, value] = splitPair(pair);
      const attributes = new Map(
        rest.map(splitPair).map(([key, text]) => [key.toLowerCase(), text]),
      );
      if (name && pair.includes("="))
        cookies.set(name, { name, value, attributes, reply });
    }
  }
  return [...cookies.values()];
}
