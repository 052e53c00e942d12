import { suricataAlert, wazuhAlert } from "../../../test/support/alert-records";
import { readRecord } from "./read-record";

const now = new Date("2026-01-01");
const read = (record, timeZone = "Asia/Jakarta") =>
  readRecord(record, { timeZone, now });
const namesIn = (record) =>
  read(record).entities.map(({ type, value }) => `${type} ${value}`);
const isSame = (one, other) => read(one).identity === read(other).identity;

describe("times", () => {
  const timeOf = (timestamp, zone?) =>
    read({ title: "x", timestamp }, zone).occurredAt.toISOString();

  test.each([
    "2025-03-04T03:15:30.250Z",
    "2025-03-04T10:15:30.250999+0700",
    "2025-03-03T23:45:30.25-03:30",
    "2025-03-04 12:15:30,250 +09",
    "2025/03/04 11:15:30.250 WITA",
    "2025-03-04 03:15:30.250 UTC",
    "2025-03-04 10:15:30.250 GMT+7",
    "2025-03-04 08:45:30.250 UTC+05:30",
    "2025-03-04 13:15:30.250 +1000",
    "2025-03-04 10:15:30.25 +0700 WIB",
    "2025-03-04T10:15:30.250+07:00[Asia/Jakarta]",
    "2025-03-04T10:15:30.250",
    1741058130.25,
    "1741058130.250",
    1741058130250,
    " 1741058130250 ",
    1741058130250999,
    "1741058130250999000",
  ])("%p", (given) => expect(timeOf(given)).toBe("2025-03-04T03:15:30.250Z"));

  test.each([
    ["2025-01-15 12:00", "2025-01-15T11:00:00.000Z"],
    ["2025-07-15 12:00", "2025-07-15T10:00:00.000Z"],
    ["2025-03-30 02:30", "2025-03-30T01:30:00.000Z"],
    ["2025-10-26 02:30", "2025-10-26T00:30:00.000Z"],
  ])("%s in Berlin", (given, time) =>
    expect(timeOf(given, "Europe/Berlin")).toBe(time),
  );

  test.each([
    "",
    "soon",
    "10:15",
    "2025-03-04",
    "04/03/2025 10:15",
    "2025-02-30T10:00Z",
    "2025-03-04T10:00+99:00",
    "2025-03-04 10:00 PM",
    "2025-03-04 10:00 CST",
    -5,
    true,
    0,
    20250304,
    "2026-01-03T00:00Z",
    1e30,
  ])("%p is refused", (given) =>
    expect(() => timeOf(given)).toThrow(/^timestamp: /),
  );
});

describe("generic", () => {
  test("needs only a title", () => {
    expect(read({ title: " Odd " })).toMatchObject({
      rule: "Odd",
      severity: "medium",
      category: "other",
      occurredAt: now,
      entities: [],
    });
  });

  test("keeps the entities that it can read, once each, and no more than twenty", () => {
    const entities = [
      { type: "Host", value: "WEB-1" },
      "hxxp://a[.]example/x",
      { type: "ip", value: "nope" },
      "203.0.113.9",
    ];
    expect(namesIn({ title: "x", entities, origin: "203.0.113.9" })).toEqual([
      "host web-1",
      "url http://a.example/x",
      "ip 203.0.113.9",
    ]);
    const many = Array.from({ length: 50 }, (_, n) => `10.0.0.${n + 1}`);
    expect(namesIn({ title: "x", entities: many })).toHaveLength(20);
  });

  test("an entity of any shape leaves its alert standing", () => {
    const entities = [
      null,
      7,
      { type: "process", value: "cmd.com" },
      { type: "host", value: ["web-1"] },
      { type: "user", value: 1001 },
      { type: null, value: "203.0.113.9" },
    ];
    expect(namesIn({ title: "x", entities })).toEqual([
      "user 1001",
      "ip 203.0.113.9",
    ]);
  });

  test("is known again by its id, or else by all of it if it has a time", () => {
    const timestamp = 1741058130;
    const timed = { title: "x", id: 7, timestamp };
    expect(
      isSame(timed, { ...timed, timestamp: "2025-03-04T10:15:30+07:00" }),
    ).toBe(true);
    expect(isSame(timed, { ...timed, timestamp: timestamp + 1 })).toBe(false);
    expect(
      isSame({ title: "x", id: 7 }, { id: "7", title: "x", attempt: 2 }),
    ).toBe(true);
    expect(isSame({ title: "x", id: 7 }, { title: "y", id: 7 })).toBe(false);
    expect(
      isSame(
        { title: "x", id: 7 },
        { title: "x", id: 7, severity: "critical" },
      ),
    ).toBe(false);
    expect(isSame({ title: "x", timestamp }, { timestamp, title: "x" })).toBe(
      true,
    );
    expect(
      isSame({ title: "x", timestamp }, { title: "x", timestamp, port: 22 }),
    ).toBe(false);
    expect(isSame({ title: "x" }, { title: "x" })).toBe(false);
  });
});

describe("Wazuh", () => {
  test("is about its agent, and accuses the source address", () => {
    expect(read(wazuhAlert())).toMatchObject({
      format: "wazuh",
      rule: "5712",
      category: "brute_force",
      origin: "203.0.113.9",
      occurredAt: new Date("2025-03-04T03:15:30.123Z"),
    });
    expect(namesIn(wazuhAlert())).toEqual([
      "host web-1",
      "ip 203.0.113.9",
      "user oracle",
    ]);
    const relayed = {
      agent: { id: "000", name: "wazuh-1" },
      predecoder: { hostname: "fw-1" },
    };
    expect(namesIn(wazuhAlert(relayed))[0]).toBe("host fw-1");
  });

  test.each([
    [3, "informational"],
    [4, "low"],
    [6, "low"],
    [7, "medium"],
    [11, "medium"],
    ["12", "high"],
    [14, "high"],
    [15, "critical"],
  ])("level %p is %s", (level, severity) =>
    expect(read(wazuhAlert({ rule: { level } })).severity).toBe(severity),
  );

  test("the indexer's copy is the same alert, and one that only shares its id is not", () => {
    const _source = wazuhAlert({
      "@timestamp": "2025-03-04T03:15:30.123Z",
      input: { type: "log" },
    });
    expect(isSame(wazuhAlert(), { _id: "x", _source })).toBe(true);
    expect(
      isSame(
        wazuhAlert(),
        wazuhAlert({ timestamp: "2025-03-04T03:15:30.123Z" }),
      ),
    ).toBe(true);
    for (const change of [
      { manager: { name: "wazuh-2" } },
      { rule: { id: "5710" } },
      { full_log: "other" },
      { data: {} },
    ])
      expect(isSame(wazuhAlert(), wazuhAlert(change))).toBe(false);
  });

  test("Windows events", () => {
    const windows = (eventdata) =>
      namesIn(wazuhAlert({ data: { win: { eventdata } } })).slice(1);
    expect(
      windows({ ipAddress: "203.0.113.9", targetUserName: "Budi" }),
    ).toEqual(["ip 203.0.113.9", "user budi"]);
    const hashes = `MD5=${"A".repeat(32)},SHA256=${"B".repeat(64)}`;
    expect(windows({ ipAddress: "-", user: "CORP\\\\Budi", hashes })).toEqual([
      "user budi",
      `hash ${"b".repeat(64)}`,
    ]);
  });

  test("an event of Suricata's keeps its own signature, severity and sides", () => {
    const data = suricataAlert({
      alert: { signature_id: "1000001", severity: "1", gid: "1" },
    });
    const record = wazuhAlert({ rule: { id: "86601", level: 3 }, data });
    expect(read(record)).toMatchObject({
      format: "wazuh",
      rule: "86601/1:1000001",
      severity: "high",
      category: "web_attack",
      origin: "203.0.113.9",
    });
    expect(namesIn(record)).toEqual([
      "ip 10.0.0.5",
      "ip 203.0.113.9",
      "host web-1",
    ]);
  });
});

describe("Suricata", () => {
  const [inside, outside] = ["10.0.0.5", "203.0.113.9"];
  const outward = { src_ip: inside, dest_ip: outside };
  const trojan = { category: "A Network Trojan was detected" };

  test.each([
    ["an attack", {}, outside],
    ["the reply to one", { ...outward, direction: "to_client" }, outside],
    ["a call home", { ...outward, alert: trojan }, outside],
    ["a download", { direction: "to_client", alert: trojan }, outside],
    ["an attack from inside", outward, inside],
    [
      "a rule that names its target",
      {
        ...outward,
        alert: { source: { ip: outside }, target: { ip: inside } },
      },
      outside,
    ],
  ])("%s is about the inside address", (_, fields, origin) => {
    const event = read(suricataAlert(fields));
    expect([event.entities[0].value, event.origin]).toEqual([inside, origin]);
  });

  test.each([
    [
      { severity: 1, metadata: { signature_severity: ["Critical"] } },
      "critical",
    ],
    [{ severity: 1 }, "high"],
    [{ severity: 2 }, "medium"],
    [{ severity: 3 }, "low"],
    [{ severity: 255 }, "informational"],
  ])("%j is %s", (alert, severity) =>
    expect(read(suricataAlert({ alert })).severity).toBe(severity),
  );

  test("a signature's family outranks its class", () => {
    expect(
      read(suricataAlert({ alert: { signature: "ET SCAN Probe" } })).category,
    ).toBe("reconnaissance");
  });

  test("names what was asked for", () => {
    const fields = {
      http: { hostname: "toko.example", url: "/a?b" },
      dns: { queries: [{ rrname: "bad.example" }] },
    };
    expect(namesIn(suricataAlert(fields)).slice(2)).toEqual([
      "domain toko.example",
      "url http://toko.example/a?b",
      "domain bad.example",
    ]);
    const http = { ...fields.http, http_port: 8080 };
    expect(namesIn(suricataAlert({ http })).at(-1)).toBe(
      "url http://toko.example:8080/a?b",
    );
  });
});

test("events that are no alerts are skipped", () => {
  expect(read(suricataAlert({ event_type: "drop" }))).toBeNull();
  expect(read({ timestamp: "x", event_type: "stats", stats: {} })).toBeNull();
  expect(read({ ...wazuhAlert(), rule: undefined })).toBeNull();
});
