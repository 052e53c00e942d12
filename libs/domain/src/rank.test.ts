import { standingOf } from "./rank";

const ranks = [
  { name: "top", min_point: 201 },
  { name: "first", min_point: 0 },
  { name: "second", min_point: 51 },
];

test.each([
  [0, "first", "second", 0, 51],
  [25, "first", "second", 50, 26],
  [50.75, "first", "second", 100, 0.25],
  [51, "second", "top", 25.5, 150],
  [201, "top", undefined, 100, 0],
])("%s points", (points, rank, next, progress, toGo) => {
  const standing = standingOf(points, ranks);
  expect(standing.rank.name).toBe(rank);
  expect(standing.next_rank?.name).toBe(next);
  expect(standing).toMatchObject({ progress, points_to_level_up: toGo });
});
