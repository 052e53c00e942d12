import { openWebLab, startDnsServer } from "@ronda/scan-lab";
import { once } from "node:events";
import { createServer } from "node:net";
import { gzipSync } from "node:zlib";
import { readConfig } from "../config";
import { openDns } from "./dns";
import { openOutbound } from "./outbound";

const HOST = "toko.example";
const dns = await startDnsServer();
const lab = await openWebLab();
afterAll(() => Promise.all([dns.close(), lab.close()]));
dns.set(HOST, { A: ["127.0.0.1"] });

const open = (more = {}) =>
  openOutbound(readConfig({ ...dns.settings, ...lab.settings, ...more }));
const outbound = await open();
const hello = (_, response) => response.end("hello");
const urlOf = ({ port }, scheme = "http") => `${scheme}://${HOST}:${port}/`;
const serve = async (handler) => urlOf(await lab.http(handler));
const reasonOf = (work) =>
  work.then(
    () => "none",
    (error) => error.reason,
  );
const always = () => true;

describe("the guard", () => {
  test("stops loopback, however it is written, before any connection", async () => {
    const strict = await open({ RONDA_OUTBOUND_ALLOW: "" });
    const { port, requests } = await lab.http(hello);
    for (const host of [HOST, "127.0.0.1", "0x7f.1", "[::ffff:127.0.0.1]"]) {
      const answer = strict.request(`http://${host}:${port}/`);
      expect(await reasonOf(answer)).toBe("refused_address");
    }
    expect(await reasonOf(strict.handshake(HOST, port))).toBe(
      "refused_address",
    );
    expect(await reasonOf(strict.addressOf(HOST))).toBe("refused_address");
    expect(requests).toEqual([]);
  });

  test("stops a redirect", async () => {
    const { port, requests } = await lab.http(hello);
    const location = `http://[::ffff:127.0.0.1]:${port}/`;
    const url = await serve((_, to) => to.writeHead(302, { location }).end());
    const answer = outbound.request(url, { follow: always });
    expect(await reasonOf(answer)).toBe("refused_address");
    expect(requests).toEqual([]);
  });

  test("connects to the address that it checked, asking DNS once", async () => {
    const url = await serve(hello);
    dns.questions.length = 0;
    await outbound.request(url);
    expect(dns.questions.map(({ type }) => type).sort()).toEqual(["A", "AAAA"]);
  });
});

describe("DNS", () => {
  test("reads each type, and never an old answer", async () => {
    dns.set("www.example", { CNAME: ["all.example"] });
    dns.set("all.example", {
      A: ["127.0.0.1"],
      TXT: [["v=spf1 ", "-all"]],
      CAA: [{ tag: "issue", value: "ca.example" }],
      MX: [{ preference: 5, exchange: "mx.example" }],
      NS: ["ns.example"],
    });
    const { txt, caa, mx, ns, cname } = outbound.dns;
    expect(await txt("all.example")).toEqual(["v=spf1 -all"]);
    expect(await caa("all.example")).toMatchObject([{ issue: "ca.example" }]);
    expect(await mx("all.example")).toMatchObject([{ exchange: "mx.example" }]);
    expect(await ns("all.example")).toEqual(["ns.example"]);
    expect(await cname("www.example")).toEqual(["all.example"]);
    expect(await outbound.addressOf("www.example")).toBe("127.0.0.1");
    dns.set("all.example", {});
    expect(await txt("all.example")).toEqual([]);
    expect(await txt("www.example")).toEqual([]);
  });

  test("can keep the demo's names to itself", async () => {
    const { a } = openDns([dns.settings.RONDA_DNS_SERVERS], {
      asksOnlyRealNames: true,
    });
    dns.questions.length = 0;
    for (const name of [HOST, "a.b.test", "www.example.com"])
      expect(await reasonOf(a(name))).toBe("invented_name");
    expect(await a("toko.internal")).toEqual([]);
    expect(dns.questions.map(({ name }) => name)).toEqual(["toko.internal"]);
  });

  test("tells a missing name from a failure", async () => {
    expect(await outbound.dns.txt("no.example")).toEqual([]);
    expect(await reasonOf(outbound.addressOf("no.example"))).toBe(
      "no_such_host",
    );
    for (const fault of ["error", "silence"]) {
      dns.set("bad.example", { fault });
      const address = outbound.addressOf("bad.example", { seconds: 0.2 });
      expect(await reasonOf(address)).toBe("dns_failure");
    }
  });
});

describe("a request", () => {
  test("names Ronda, uses the default port, and keeps every cookie", async () => {
    const site = await lab.http((_, response) =>
      response.writeHead(201, { "set-cookie": ["a=1", "b=2"] }).end("hello"),
    );
    outbound.ports.http = site.port;
    const answer = await outbound.request(`http://${HOST}/a?b`);
    expect(answer).toMatchObject({ status: 201, isCut: false, redirects: [] });
    expect(answer.headers["set-cookie"]).toEqual(["a=1", "b=2"]);
    expect(String(answer.body)).toBe("hello");
    expect(site.requests[0].url).toBe("/a?b");
    expect(site.requests[0].headers).toMatchObject({
      host: HOST,
      "user-agent": "Ronda (+http://127.0.0.1:4200)",
    });
  });

  test("follows only the redirects that the caller allows, five at most", async () => {
    const url = await serve(({ url }, response) =>
      response.writeHead(302, { location: `${url}x` }).end(),
    );
    expect((await outbound.request(url)).redirects).toEqual([]);
    const follow = ({ pathname }) => pathname !== "/xxx";
    const { redirects, url: last } = await outbound.request(url, { follow });
    expect(redirects.map(({ url }) => url.pathname)).toEqual(["/", "/x"]);
    expect(last.pathname).toBe("/xx");
    const loop = outbound.request(url, { follow: always });
    expect(await reasonOf(loop)).toBe("too_many_redirects");
  });

  test("cuts a body with no end, and inflates nothing", async () => {
    const endless = await serve((_, response) => {
      const more = () => response.write("x".repeat(100_000));
      response.on("drain", more);
      more();
    });
    const { body, isCut } = await outbound.request(endless, { maxBytes: 1e6 });
    expect([body.length, isCut]).toEqual([1e6, true]);
    const bomb = gzipSync(Buffer.alloc(1e7));
    const url = await serve((_, response) =>
      response.writeHead(200, { "content-encoding": "gzip" }).end(bomb),
    );
    expect((await outbound.request(url)).body.length).toBe(bomb.length);
  });

  const drip = (stream) => {
    const timer = setInterval(() => stream.write("x"), 20);
    stream.on("close", () => clearInterval(timer));
  };
  const UPGRADE =
    "HTTP/1.1 101 Go\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n";
  test.each([
    ["stalls", "timeout", () => {}],
    ["drips", "timeout", (_, response) => drip(response)],
    [
      "drips with no length",
      "timeout",
      ({ socket }) => {
        socket.write("HTTP/1.0 200 OK\r\n\r\n");
        drip(socket);
      },
    ],
    ["hangs up", "connection_failed", ({ socket }) => socket.destroy()],
    ["is not HTTP", "connection_failed", ({ socket }) => socket.end("SSH\r\n")],
    ["upgrades", "connection_failed", ({ socket }) => socket.write(UPGRADE)],
  ])("to a server that %s ends in %s", async (_, reason, handler) => {
    const plain = await serve(handler);
    const secure = urlOf(await lab.https(handler, { names: [HOST] }), "https");
    const seconds = reason === "timeout" ? 0.4 : 60;
    for (const url of [plain, secure]) {
      expect(await reasonOf(outbound.request(url, { seconds }))).toBe(reason);
    }
  });

  test("says that a port is closed", async () => {
    const url = urlOf({ port: await lab.closedPort() });
    expect(await reasonOf(outbound.request(url))).toBe("connection_refused");
  });

  test("ends with the reason of the caller's abort", async () => {
    const caller = new AbortController();
    const url = await serve(() => caller.abort("cancelled"));
    const { signal } = caller;
    await expect(outbound.request(url, { signal })).rejects.toBe("cancelled");
  });
});

describe("TLS", () => {
  test.each([
    [{}, null, true],
    [{ days: -1 }, "CERT_HAS_EXPIRED", true],
    [{ isSelfSigned: true }, "DEPTH_ZERO_SELF_SIGNED_CERT", true],
    [{ names: ["other.example"] }, null, false],
  ])(
    "judges a certificate with %j",
    async (order, chainError, isNameMatched) => {
      const site = await lab.https(hello, { names: [HOST], ...order });
      const handshake = await outbound.handshake(HOST, site.port);
      expect(handshake).toMatchObject({ chainError, isNameMatched });
      expect(handshake.chain[0].subjectAltName).toBe(
        `DNS:${order.names ?? HOST}`,
      );
      const url = urlOf(site, "https");
      const isSound = !chainError && isNameMatched;
      expect(await reasonOf(outbound.request(url))).toBe(
        isSound ? "none" : "tls",
      );
      expect((await outbound.request(url, { verify: false })).status).toBe(200);
    },
  );

  test.each(["TLSv1", "TLSv1.1"])("can offer %s", async (version) => {
    const only = { minVersion: version, maxVersion: version };
    const site = await lab.https(hello, { names: [HOST], ...only });
    const offer = () => outbound.handshake(HOST, site.port, only);
    expect((await offer()).protocol).toBe(version);
    expect(await reasonOf(outbound.request(urlOf(site, "https")))).toBe("tls");
    site.renew({ names: [HOST] });
    expect(await reasonOf(offer())).toBe("tls");
  });

  test("cuts off a handshake that stalls", async () => {
    const silent = createServer((socket) => socket.resume());
    await once(silent.listen(0, "127.0.0.1"), "listening");
    const { port } = silent.address();
    const stalled = outbound.handshake(HOST, port, { seconds: 0.3 });
    expect(await reasonOf(stalled)).toBe("timeout");
    await once(silent.close(), "close");
  });
});

test.each([
  ["RONDA_OUTBOUND_ALLOW", "intranet"],
  ["RONDA_OUTBOUND_CA_FILE", "package.json"],
  ["RONDA_DNS_SERVERS", "dns.example"],
  ["RONDA_DNS_SERVERS", "127.0.0.1:70000"],
])("%s=%s stops the start", async (name, value) => {
  await expect(async () => open({ [name]: value })).rejects.toThrow(
    `The setting ${name} is wrong.`,
  );
});
