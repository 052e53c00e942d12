export type Dice = ReturnType<typeof seededDice>;

/** Repeatable choices (Park and Miller's generator), so every demo is alike. */
export function seededDice(seed: number) {
  let state = seed;
  const fraction = () => (state = (state * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;
  return {
    between: (low: number, high: number) => low + fraction() * (high - low),
    chance: (probability: number) => fraction() < probability,
    pick<Item>(items: readonly Item[]): Item {
      const item = items[Math.floor(fraction() * items.length)];
      if (item === undefined) throw new Error("Nothing to pick from");
      return item;
    },
  };
}
