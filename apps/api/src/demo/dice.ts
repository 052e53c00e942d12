/** Repeatable choices (Park and Miller's generator), so every demo is alike. */
export function seededDice(seed: number) {
  let state = seed;
  const fraction = () => (state = (state * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;
  const dealt = new Set<unknown>();

  function pick<Item>(items: readonly Item[]): Item {
    const item = items[Math.floor(fraction() * items.length)];
    if (item === undefined) throw new Error("Nothing to pick from");
    return item;
  }

  return {
    pick,
    between: (low: number, high: number) => low + fraction() * (high - low),
    /** Like `pick`, but repeats none of the items until all have come up. */
    deal<Item>(items: readonly Item[]): Item {
      if (items.every((item) => dealt.has(item))) {
        for (const item of items) dealt.delete(item);
      }
      const item = pick(items.filter((item) => !dealt.has(item)));
      dealt.add(item);
      return item;
    },
  };
}
