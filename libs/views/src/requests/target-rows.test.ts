import { BLANK_TARGET, withAssets } from "./target-rows";

test("picking assets drops only the rows that nobody touched", () => {
  const touched = [
    { name: "toko.example" },
    { asset_type: "api" },
    { size: "large" },
  ].map((change) => ({ ...BLANK_TARGET, ...change }));
  const rows = [BLANK_TARGET, ...touched, { ...BLANK_TARGET, name: " " }];
  const asset = { name: "api.toko.example", asset_type: "api" };

  expect(withAssets(rows, [asset])).toEqual([
    ...touched,
    { ...asset, size: "medium" },
  ]);
});
