import { getContrastRatio } from "@mui/material/styles";
import { DARK_PALETTE, LIGHT_PALETTE, TONES } from "./palette";

describe.each([
  ["light", LIGHT_PALETTE],
  ["dark", DARK_PALETTE],
])("the %s palette", (_, palette) => {
  test.each(TONES)("keeps %s text readable", (tone) => {
    const { main, dark, tint, ink, contrastText } = palette[tone];
    const pairs = [
      [ink, tint],
      [palette.text.secondary, tint],
      [contrastText, main],
      [contrastText, dark],
      ...Object.values(palette.background).map((ground) => [main, ground]),
    ];
    expect(pairs.filter((pair) => getContrastRatio(...pair) < 4.5)).toEqual([]);
  });
});
