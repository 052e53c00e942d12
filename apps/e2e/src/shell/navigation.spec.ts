import { expect, heading, saveData, test } from "../support";

const CHUNKS = "**/remotes/guardian/static/**";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

test("a linked page's code is fetched ahead, and the page fades in", async ({
  openAs,
}) => {
  const page = await openAs("guardian");
  const prefetched = page.waitForResponse(
    async (answer) =>
      answer.url().endsWith(".js") &&
      (await answer.text()).includes("WalletPage:"),
  );
  await page.goto("/dg/notification");
  await prefetched;

  const devtools = await page.context().newCDPSession(page);
  const animations: string[] = [];
  devtools.on("Animation.animationStarted", ({ animation }) =>
    animations.push(animation.name),
  );
  await devtools.send("Animation.enable");
  await page.getByRole("link", { name: "Wallet", exact: true }).click();
  await expect(heading(page, "Wallet")).toBeVisible();
  await expect.poll(() => animations).toContain("page");
});

test("with a data saver the code comes on the click, under a progress bar", async ({
  openAs,
}) => {
  const page = await openAs("guardian");
  await saveData(page);
  await page.goto("/dg/notification");
  await expect(heading(page, "Notifications")).toBeVisible();
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(CHUNKS, (route) => released.then(() => route.continue()));

  await page.getByRole("link", { name: "Wallet", exact: true }).click();
  const bar = page.locator("[data-progress-bar]");
  await expect(bar).toBeVisible();
  await expect(bar).toHaveCSS("animation-delay", "0.2s");
  await expect(bar).toHaveCSS("animation-duration", "5s");

  release();
  await expect(heading(page, "Wallet")).toBeVisible();
  await expect(bar).toHaveCount(0);
});
