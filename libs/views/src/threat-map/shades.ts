const SHADES = 5;

/** Where each shade begins: round numbers, each some times the last. */
export function shadeFloors(counts: number[]): number[] {
  if (!counts.length) return [];
  const least = Math.min(...counts);
  const ratio = (Math.max(...counts) / least) ** (1 / SHADES);
  const floors = Array.from({ length: SHADES }, (_, step) =>
    firstDigitOf(Math.floor(least * ratio ** step)),
  );
  return [...new Set(floors)];
}

function firstDigitOf(count: number) {
  return count - (count % 10 ** (String(count).length - 1));
}

/** Ever further from the colour of the land, in light and in dark. */
export function shadeOf(count: number, floors: number[]): string {
  const above = floors.filter((floor) => floor > count).length;
  const strength = 100 - (70 * above) / Math.max(1, floors.length - 1);
  return `color-mix(in oklab, var(--mui-palette-secondary-main) ${Math.round(strength)}%, var(--mui-palette-secondary-tint))`;
}
