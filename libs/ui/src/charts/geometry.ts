/** Each series' values, with those of the series before it added. */
export function stacked(series: number[][]): number[][] {
  let below: number[] = [];
  return series.map(
    (values) => (below = values.map((value, at) => value + (below[at] ?? 0))),
  );
}

/** A round number from `highest` up, whose half is whole. */
export function axisTop(highest: number): number {
  const half = Math.max(1, highest / 2);
  const unit = 10 ** Math.floor(Math.log10(half));
  const step = unit === 1 ? 1 : unit / 2;
  return 2 * Math.ceil(half / step) * step;
}

/** A `clip-path` of the area under the values, each of which holds until the next. */
export function areaUnder(values: number[], top: number): string {
  const corner = (at: number, value: number) =>
    `${(100 * at) / values.length}% ${100 - (100 * value) / top}%`;
  const corners = [...values, 0].flatMap((value, at) => {
    const before = values[at - 1] ?? 0;
    return value === before ? [] : [corner(at, before), corner(at, value)];
  });
  return `polygon(${["0% 100%", ...corners].join(", ")})`;
}
