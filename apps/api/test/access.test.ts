import * as contract from "@ronda/contract";
import { read } from "xlsx";
import { addressesOf } from "../src/platform/http/addresses";
import { can } from "../src/platform/actor";
import { allRoutes } from "../src/routes";
import { isSearchable, requestTo } from "./support/requests";
import { plantSecrets } from "./support/secrets";
import { tablesHolding, withSqlWords } from "./support/tables";
import { createWorld } from "./support/world";

// Generated from the contract: a new endpoint is tried here with no edit.

const world = await createWorld({ RONDA_RATE_LIMIT: "off" });
const { people, secrets, publicIds } = await plantSecrets(world);

const endpoints = Object.values(contract).filter(
  (value) => value?.method && value.path,
);
const calls = endpoints.flatMap((endpoint) =>
  addressesOf(endpoint).map(({ url, roles }) => ({
    endpoint,
    url,
    roles,
    name: `${endpoint.method} ${url}`,
  })),
);
const ids = [...publicIds, ...secrets.flatMap(({ id }) => id ?? [])];
const homes = await tablesHolding(world.ctx, ids);
const NO_SUCH_ID = crypto.randomUUID();
/** Enough for the audit log. Only catalogues are longer. */
const MOST_PAGES = 4;
const learned = new Set();

/** Whatever the request changes is rolled back, so each meets the same data. */
async function ask(client, request) {
  let answer;
  await world.ctx.db
    .transaction(async () => {
      answer = await client.send(...request);
      throw answer;
    })
    .catch((error) => {
      if (error !== answer) throw error;
    });
  return { status: answer.status, text: answer.bytes.toString() };
}

test("the server serves the contract's endpoints, and no others", async () => {
  expect(new Set(allRoutes(null).map(({ endpoint }) => endpoint))).toEqual(
    new Set(endpoints),
  );
  const { paths } = (await world.visitor.get("/openapi.json")).body;
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ":$1")}`,
    ),
  );
  expect(described.sort()).toEqual(calls.map(({ name }) => name).sort());
});

test.each(calls)("$name", async ({ endpoint, url, roles }) => {
  const request = (id, query?) => requestTo(endpoint, url, id, query);
  const takesId = JSON.stringify(request(NO_SUCH_ID)).includes(NO_SUCH_ID);
  if (endpoint.access === "source_key") {
    for (const client of [world.visitor, ...Object.values(people)])
      expect((await ask(client, request(ids[0]))).status).toBe(401);
    return;
  }
  if (roles)
    expect((await ask(world.visitor, request(ids[0]))).status).toBe(401);

  const askers = roles ? people : { ...people, visitor: world.visitor };
  for (const [who, client] of Object.entries(askers)) {
    const { permission } = endpoint.access;
    const isAdmitted =
      !roles ||
      (roles.includes(client.role) &&
        (!permission || can(client.actor, permission)));
    const [missing, words] = await withSqlWords(() =>
      ask(client, request(NO_SUCH_ID)),
    );
    if (!isAdmitted) {
      expect([who, missing.status]).toEqual([who, 403]);
      continue;
    }

    const unknown = secrets.filter(({ readers }) => !readers.includes(who));
    const answers = [missing];
    const pages = Number(/"totalPage":(\d+)/.exec(missing.text)?.[1] ?? 1);
    for (let page = 2; page <= Math.min(pages, MOST_PAGES); page++)
      answers.push(await ask(client, request(NO_SUCH_ID, { page })));
    // An id that is in none of the tables just read would meet the same rows as no id.
    const reachable = ids.filter((id) =>
      homes.get(id).some((table) => words.has(table)),
    );
    for (const id of takesId ? reachable : []) {
      const answer = await ask(client, request(id));
      answers.push(answer);
      // Hidden and missing look alike.
      if (unknown.some((secret) => secret.id === id))
        expect([who, answer]).toEqual([who, missing]);
    }

    for (const { status, text } of answers) {
      expect(status).toBeLessThan(500);
      const leaks = unknown.filter(
        ({ marker, id }) => text.includes(marker) || (id && text.includes(id)),
      );
      expect([who, leaks]).toEqual([who, []]);
      secrets
        .filter(({ marker }) => text.includes(marker))
        .forEach(({ marker }) => learned.add(`${who} ${marker}`));
    }

    if (!isSearchable(endpoint)) continue;
    const search = (text) => ask(client, request(NO_SUCH_ID, { search: text }));
    const nothing = await search("no such text");
    // A search is for part of a text, so this finds whatever a whole marker would.
    const isAnyFound = (await search("mark")).text !== nothing.text;
    const tried = unknown.filter(
      ({ marker }) => isAnyFound || !/^mark/i.test(marker),
    );
    for (const { marker } of tried)
      expect([who, await search(marker)]).toEqual([who, nothing]);
  }
});

test("the requests above did reach every secret, for each of its readers", () => {
  const entitled = secrets.flatMap(({ marker, readers }) =>
    readers.map((who) => `${who} ${marker}`),
  );
  expect(entitled.filter((pair) => !learned.has(pair))).toEqual([]);
});

test.each(["csv", "xlsx"])(
  "a %s export holds what its reader may know, and no more",
  async (format) => {
    for (const who of [
      "guardian",
      "company",
      "admin",
      "rivalGuardian",
      "rivalCompany",
    ]) {
      const { bytes } = await people[who].get(
        `/bugbounty/:role/program/report/export?format=${format}`,
      );
      const text =
        format === "csv"
          ? bytes.toString()
          : JSON.stringify(read(bytes).Sheets);
      const mayRead = (marker) =>
        secrets
          .find((secret) => secret.marker === marker)
          .readers.includes(who);
      const held = secrets
        .map(({ marker }) => marker)
        .filter((marker) => text.includes(marker));
      const listed = [
        "MARK-private-program",
        "MARK-draft-title",
        "MARK-review-title",
        "MARK-patch-title",
      ];
      expect([who, held.filter((marker) => !mayRead(marker))]).toEqual([
        who,
        [],
      ]);
      expect(held).toEqual(expect.arrayContaining(listed.filter(mayRead)));
    }
  },
);

test("no mail holds a secret, even for those who may read it", async () => {
  for (const who of [
    "guardian",
    "company",
    "viewer",
    "admin",
    "rivalGuardian",
    "rivalCompany",
  ]) {
    const mail = await world.mailTo(people[who].email);
    expect([who, mail.length > 0]).toEqual([who, !who.startsWith("rival")]);
    // An id may be in a link, for someone who may open it.
    const leaks = secrets.filter(
      ({ marker, id, readers }) =>
        JSON.stringify(mail).includes(marker) ||
        (id && !readers.includes(who) && JSON.stringify(mail).includes(id)),
    );
    expect([who, leaks]).toEqual([who, []]);
  }
});
