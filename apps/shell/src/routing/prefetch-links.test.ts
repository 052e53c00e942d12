import { prefetchLinks } from "./prefetch-links";

let whenIdle;
let stop;

function start(connection, ...addresses) {
  globalThis.requestIdleCallback = jest.fn((work) => (whenIdle = work));
  navigator.connection = connection;
  document.body.replaceChildren(...addresses.map(linkTo));
  const page = jest.fn(async () => () => null);
  stop = prefetchLinks([{ path: "/dg/program/:id", page }]);
  return page;
}

const linkTo = (href) => Object.assign(document.createElement("a"), { href });

afterEach(() => stop());

test("a page is fetched once, when idle or at the latest in two seconds", () => {
  const page = start(undefined, "/dg/program/1", "/dg/program/2");
  expect(page).not.toHaveBeenCalled();
  expect(requestIdleCallback).toHaveBeenCalledWith(whenIdle, { timeout: 2000 });

  whenIdle();
  expect(page).toHaveBeenCalledTimes(1);
});

test("a link that comes later counts, and another site's does not", async () => {
  const page = start(undefined, "https://other.test/dg/program/1");
  whenIdle();
  expect(page).not.toHaveBeenCalled();

  document.body.append(linkTo("/dg/program/1"));
  await Promise.resolve();
  expect(requestIdleCallback).toHaveBeenCalledTimes(2);
  whenIdle();
  expect(page).toHaveBeenCalledTimes(1);
});

test.each([
  [{ effectiveType: "3g" }, 1],
  [{ effectiveType: "2g" }, 0],
  [{ effectiveType: "slow-2g" }, 0],
  [{ effectiveType: "4g", saveData: true }, 0],
])("on %j it fetches %d", (connection, count) => {
  const page = start(connection, "/dg/program/1");
  whenIdle();

  expect(page).toHaveBeenCalledTimes(count);
});
