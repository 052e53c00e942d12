import type { Page, WebSocketRoute } from "@playwright/test";
import { changeFindingStatus, listNotifications } from "@ronda/contract";
import {
  test as base,
  bell,
  expect,
  expectAccessible,
  submitFinding,
} from "./support";

const PAGE = "/dg/notification";
const SOCKET = /\/socket\.io\//;

// They count one account's notifications, so they take turns.
base.describe.configure({ mode: "default" });

const test = base.extend<{ notify: (title: string) => Promise<string> }>({
  /** Has staff start on a new finding of guardian2's, and returns its id. */
  notify: async ({ apiAs }, use) => {
    const guardian = await apiAs("guardian2");
    const company = await apiAs("company");
    const admin = await apiAs("admin");
    await use(async (title) => {
      const { _id: id } = await submitFinding(guardian, company, title);
      await admin(changeFindingStatus, {
        params: { id },
        body: { status: "review" },
      });
      return id;
    });
  },
});

const row = (page: Page, text: string) =>
  page.getByRole("listitem").filter({ hasText: text });

const unique = (text: string) => `${text} ${crypto.randomUUID().slice(0, 8)}`;

test("the bell rings, and its notification leads to the finding", async ({
  openAs,
  notify,
}) => {
  await notify("An earlier finding");
  const page = await openAs("guardian2", PAGE);
  await page.getByRole("button", { name: "Mark all as read" }).click();
  await expect(bell(page)).toHaveAccessibleName("Notifications");
  await expect(page.getByRole("img", { name: "Unread" })).toHaveCount(0);

  const title = unique("<b>Reflected</b> script");
  const id = await notify(title);
  await expect(bell(page)).toHaveAccessibleName("Notifications, 1 unread");

  await bell(page).click();
  await expect(page.getByRole("dialog")).toHaveCSS("width", "556px");
  await expect(row(page, title)).toBeVisible();
  await expectAccessible(page);
  await row(page, title).getByRole("link").click();

  await expect(page).toHaveURL(`/dg/submission/detail/${id}`);
  await expect(bell(page)).toHaveAccessibleName("Notifications");
});

test("an open page follows what a notification tells of", async ({
  openAs,
  notify,
}) => {
  const earlier = unique("Listed from the start");
  await notify(earlier);
  const page = await openAs("guardian2", "/dg/submission");
  await expect(page.getByRole("link", { name: earlier })).toBeVisible();
  await expect(bell(page)).toHaveAccessibleName(/unread/);

  const title = unique("Listed without a reload");
  await notify(title);
  await expect(page.getByRole("link", { name: title })).toBeVisible();
});

test("the socket comes back with a new token after the server drops it", async ({
  openAs,
  notify,
}) => {
  const page = await openAs("guardian2");
  const joined: WebSocketRoute[] = [];
  await page.routeWebSocket(SOCKET, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      socket.send(frame);
      if (`${frame}`.startsWith("40/user")) joined.push(socket);
    });
  });
  await page.goto(PAGE);
  await expect.poll(() => joined.length).toBe(1);

  // The frame that the server sends when the access token expires.
  const refreshed = page.waitForResponse("**/auth/refresh-token");
  joined[0]?.send("41/user,");
  await refreshed;
  await expect.poll(() => joined.length).toBe(2);

  const title = unique("After a reconnection");
  await notify(title);
  await expect(row(page, title)).toBeVisible();
});

test("without a socket the list is polled every minute", async ({
  openAs,
  notify,
}) => {
  const page = await openAs("guardian2");
  await page.clock.install();
  await page.routeWebSocket(SOCKET, (socket) => socket.close());
  await page.goto(PAGE);
  await expect(page.getByRole("main").getByRole("listitem")).not.toHaveCount(0);

  const title = unique("Found by polling");
  await notify(title);
  await expect(row(page, title)).toBeHidden();
  await page.clock.fastForward(60_000);
  await expect(row(page, title)).toBeVisible();
});

test("the page loads more as it is scrolled", async ({ openAs, apiAs }) => {
  const api = await apiAs("guardian");
  const { count } = await api(listNotifications, { query: {} });
  expect(count).toBeGreaterThan(20);

  const page = await openAs("guardian", "/dg/dashboard");
  await bell(page).click();
  await page.getByRole("link", { name: "Show All Notification" }).click();
  await expect(page).toHaveURL(PAGE);
  const rows = page.getByRole("main").getByRole("listitem");
  await expect(rows).toHaveCount(20);

  await page.getByRole("progressbar").scrollIntoViewIfNeeded();
  await expect(rows.nth(20)).toBeVisible();
});
