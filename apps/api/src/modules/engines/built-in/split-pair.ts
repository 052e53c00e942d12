/** At the first `=`. With none, the value is empty. */
export function splitPair(pair: string): [name: string, value: string] {
  const [name = "", ...value] = pair.split("=");
  return [name.trim(), value.join("=").trim()];
}
