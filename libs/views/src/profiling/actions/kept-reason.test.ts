import { reasonFor } from "./kept-reason";

test("a refused rejection's reason comes back for its own entries alone", () => {
  const [host, domain, other] = ["a", "b", "c"].map((_id) => ({ _id }));
  const refused = {
    action: "reject",
    entries: [host, domain],
    reason: "Not theirs",
  };

  expect(reasonFor([domain], refused)).toBe("Not theirs");
  expect(reasonFor([other], refused)).toBe("");
  expect(reasonFor([domain])).toBe("");
});
