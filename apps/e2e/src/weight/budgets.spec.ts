import { expect, test } from "../support";
import { SCREENS, weighScreen } from "./script-weight.mjs";

for (const screen of SCREENS) {
  test(`${screen.name} needs at most ${screen.budget / 1000} kB of JavaScript`, async ({
    browser,
    baseURL,
  }) => {
    const { bytes, scripts } = await weighScreen(browser, baseURL, screen);
    const list = scripts
      .map(({ path, bytes }) => `${bytes} ${path}`)
      .join("\n");
    expect(bytes).toBeGreaterThan(0);
    expect(bytes, list).toBeLessThanOrEqual(screen.budget);
  });
}
