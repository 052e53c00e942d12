import { mismatchesOf } from "./compatibility";

test.each([
  ["19.3", "19.3", true],
  ["19.3", "19.10", true],
  ["19.10", "19.3", false],
  ["18.3", "19.3", false],
  ["20.0", "19.3", false],
  ["19.3", undefined, false],
  ["latest", "19.3", false],
])(
  "a remote built for %s fits a shell with %s: %s",
  (required, offered, fits) => {
    expect(
      mismatchesOf({ react: required }, { react: offered, more: "1.0" }),
    ).toEqual(fits ? [] : [{ name: "react", required, offered }]);
  },
);
