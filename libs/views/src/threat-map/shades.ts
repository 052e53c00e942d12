const SHADES = 5;

/** Where each shade begins: at the least count, then at round numbers, each some times the last. */
export function shadeFloors(counts: number[]): number[] {
  if (!counts.length) return [];
  const least = Math.min(...counts);
  const most = Math.max(...counts);
  const floors = Array.from({ length: SHADES - 1 }, (_, step) =>
    Number((least * (most / least) ** ((step + 1) / SHADES)).toPrecision(1)),
  ).filter((floor) => least < floor && floor <= most);
  return [...new Set([least, ...floors])];
}

/** Ever further from the colour of the land, in light and in dark. */
export function shadeOf(count: number, floors: number[]): string {
  const above = floors.filter((floor) => floor > count).length;
  const strength = 100 - (70 * above) / Math.max(1, floors.length - 1);
  return `color-mix(in oklab, var(--mui-palette-secondary-main) ${Math.round(strength)}%, var(--mui-palette-secondary-tint))`;
}
